"""The Gymnasium environments."""
import pickle

import numpy as np
import pytest

import bidama

gymnasium = pytest.importorskip("gymnasium")
checker = pytest.importorskip("gymnasium.utils.env_checker")
envs = pytest.importorskip("bidama.envs")


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("rules", bidama.RULES)
@pytest.mark.parametrize("opponent", [None, "easy"])
def test_gymnasiums_checker_has_no_complaint(rules, opponent):
    env = gymnasium.make(f"bidama.envs:{envs.ENV_IDS[rules]}", opponent=opponent)
    checker.check_env(env.unwrapped, skip_render_check=opponent is not None)


@pytest.mark.parametrize("rules", bidama.RULES)
def test_the_vector_form_is_the_single_ones_side_by_side(rules):
    own, plain = (gymnasium.make_vec(envs.ENV_IDS[rules], 4, mode, max_shots=15)
                  for mode in ("vector_entry_point", "sync"))
    assert isinstance(own, envs.CueVectorEnv)
    assert np.array_equal(own.reset(seed=5)[0], plain.reset(seed=5)[0])
    own.action_space.seed(1)
    endings = 0
    for _ in range(40):
        actions = own.action_space.sample()
        (*ours, our_info), (*theirs, their_info) = own.step(actions), plain.step(actions)
        assert all(map(np.array_equal, ours, theirs)) and ours[0] in own.observation_space
        assert np.array_equal(our_info["foul"], their_info.get("foul", np.zeros(4)))
        endings += (ours[2] | ours[3]).sum()
    assert endings >= 8


def test_three_fouls_lose_the_game():
    env = envs.CueEnv("nine-ball")
    env.reset(seed=0)
    tap = np.array([-0.5, -1, 0, 0, 0, -0.7])
    steps = [pickle.loads(pickle.dumps(env)).step(tap)[1]]
    while env.match.turn.winner is None:
        steps.append(env.step(tap)[1])
    assert steps == [-1] * 5 + [-1 - envs.WIN_REWARD]
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(tap)


def test_the_computer_beats_random_play():
    env, rewards = envs.CueEnv("nine-ball", opponent="easy"), []
    env.action_space.seed(0)
    for seed in range(3):
        env.reset(seed=seed)
        while env.match.turn.winner is None:
            assert env.match.turn.player == 0
            reward = env.step(env.action_space.sample())[1]
        rewards.append(reward)
    assert sum(rewards) < 0


def test_a_bad_action_is_named():
    env = envs.CueEnv()
    env.reset()
    with pytest.raises(ValueError, match=r"action\[2\] is nan"):
        env.step([0, 0, np.nan, 0, 0, 0])
