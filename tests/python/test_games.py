"""Arrays of shots, matches and the computer."""
import pickle

import numpy as np
import pytest

import bidama
from bidama import Match, play_shots

TABLE = bidama.new("nine-ball", scatter=True, seed=2)
ANGLES = np.linspace(0, 360, 50)


def test_strokes_and_starts_broadcast():
    other = bidama.new("nine-ball", scatter=True, seed=3)
    shots = play_shots([TABLE, other], direction=ANGLES[:, None, None], cue_speed=[[1], [2], [3]],
                       rules="nine-ball")
    assert shots.positions.shape == (50, 3, 2, 10, 2)
    one = play_shots(other, direction=ANGLES[7], cue_speed=3, rules="nine-ball")
    assert one.shape == (1,) and np.array_equal(one.positions[0], shots.positions[7, 2, 1])
    assert play_shots(TABLE, direction=[]).positions.shape == (0, 10, 2)


def test_threads_and_batches_change_no_bit():
    steps = []
    many = play_shots(TABLE, direction=np.tile(ANGLES, 9), threads=3, progress=steps.append)
    one = play_shots(TABLE, direction=ANGLES, threads=1)
    assert np.array_equal(many.positions[-50:], one.positions)
    assert sum(steps) == 450 and len(steps) > 1
    assert np.array_equal(pickle.loads(pickle.dumps(one)).trace(3).end.positions, one.positions[3])


def test_a_stroke_that_misses_the_ball():
    with pytest.raises(bidama.InvalidError, match="shot 2: .*side"):
        play_shots(TABLE, side=[0, 0.5, 1.5])
    shots = play_shots(TABLE, side=[0, 0.5, 1.5], on_invalid="ignore")
    assert shots.valid.tolist() == [True, True, False] and np.isnan(shots.positions[2]).all()


@pytest.mark.parametrize("rules", bidama.RULES)
def test_a_shot_is_the_same_tried_traced_and_played(rules):
    match = Match(rules, seed=4)
    for _ in range(6):
        if match.turn.question:
            match.choose(match.turn.options[0])
        stroke = match.think("easy").stroke
        shots = play_shots(match, keep_matches=True, **stroke)
        assert shots.stroke(0) == stroke
        assert np.array_equal(match.trace(**stroke).end.positions, shots.positions[0])
        match = pickle.loads(pickle.dumps(match))
        verdict = match.play(**stroke)
        assert (verdict.foul or "", verdict.points) == (shots.foul_names[0], shots.points[0])
        assert match.to_scene() == shots.matches[0].to_scene()
        assert match.turn == shots.matches[0].turn


def test_a_miss_gives_the_other_player_ball_in_hand():
    match = Match.from_scene(TABLE)
    before = match.copy()
    assert match.play(direction=0, cue_speed=0.001).foul == "no-hit"
    assert (match.turn.player, match.turn.hand, match.turn.targets) == (1, "anywhere", (1,))
    assert before.turn.player == 0


def test_a_hint_scores():
    match = Match.from_scene(TABLE.replace(positions=[(0.6, 0.6), (0.3, 0.3)],
                                           labels={1: bidama.Label(number=9)}))
    hint = match.hint(1, 0)
    assert hint.aim > 0 and match.play(**hint.stroke).taken == (1,)


def test_a_ball_behind_the_cue_ball_raises_the_cue():
    match = Match.from_scene(TABLE.replace(positions=[(0.6, 1.2), (0.6, 1.1)],
                                           labels={1: bidama.Label(number=9)}))
    assert match.least_elevation(direction=90) > 10 > match.least_elevation(direction=270)


def test_a_world_whose_ids_have_gaps_is_refused():
    world = bidama.World(TABLE, strike=False)
    world.remove_ball(4)
    with pytest.raises(bidama.InvalidError, match="to_scene"):
        play_shots(world, direction=0, cue_speed=1)


def test_the_computer_finishes_a_game():
    match = Match("nine-ball", table="7ft")
    while match.turn.winner is None:
        match.play_computer("easy")
    assert match.turn.ending in ("game-ball", "three-fouls")
    with pytest.raises(bidama.InvalidError, match="over"):
        match.play(direction=0, cue_speed=1)


@pytest.mark.parametrize("mistake, kind, words", [
    (lambda: play_shots(TABLE, direction=[0, np.nan]), ValueError, r"direction\[1\] is nan"),
    (lambda: play_shots(TABLE, direction=[0, 1], top=[0, 0, 0]), ValueError, r"top \(3,\)"),
    (lambda: play_shots(TABLE.replace(strike=None), direction=0), TypeError, "needs a cue_speed"),
    (lambda: play_shots(TABLE, speed=1), TypeError, "no 'speed'"),
    (lambda: play_shots(TABLE, rules="pool"), ValueError, "nine-ball"),
    (lambda: play_shots(TABLE, rules="nine-ball", ball=3), ValueError, "only the cue ball"),
    (lambda: play_shots(TABLE, push_out=True), ValueError, "need rules"),
    (lambda: play_shots(TABLE, threads=-1), ValueError, "threads is -1"),
    (lambda: play_shots("table.json"), TypeError, "not a str"),
    (lambda: play_shots([]), ValueError, "need a start"),
    (lambda: Match("nine-ball").play(direction=[0, 1], cue_speed=1), ValueError, "play_shots"),
    (lambda: Match("nine-ball").think("best"), ValueError, "easy, medium, hard"),
])
def test_a_mistake_is_named(mistake, kind, words):
    with pytest.raises(kind, match=words):
        mistake()
