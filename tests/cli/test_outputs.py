"""The frames, the figure, and writes that fail."""
import math
import os
import re
import resource
from pathlib import Path
from xml.etree import ElementTree

from harness import BOX, HEAD_ON, CommandTest, rows_of

MARKUP = '</text><script>alert("&")</script>'


def named(name, color="red"):
    return {"meta": {"title": name},
            "balls": [{**HEAD_ON["balls"][0], "name": name, "color": color}, HEAD_ON["balls"][1]]}


def numbers_in(path):
    return [float(number) for number in re.findall(r"-?[\d.]+", path)]


def center_of(circle):
    return float(circle.get("cx")), float(circle.get("cy"))


class Frames(CommandTest):
    def frames(self, scene, *args):
        return rows_of(self.call("run", "-", "--frames", "-", *args, given=scene).stdout)

    def test_each_frame_has_each_ball(self):
        rows = self.frames(HEAD_ON, "--until", 2, "--fps", 10)
        self.assertEqual([(row["frame"], row["ball"]) for row in rows],
                         [(str(frame), ball) for frame in range(21) for ball in "01"])
        for row in rows[::2]:
            self.assertEqual(float(row["time"]), int(row["frame"]) / 10)
            self.assertAlmostEqual(float(row["y"]), min(10 * float(row["time"]), 9), 12)

    def test_the_last_frame_is_the_end(self):
        times = [row["time"] for row in self.frames(HEAD_ON, "--fps", 4)[::2]]
        self.assertEqual(times, ["0", "0.25", "0.5", "0.75", "0.9"])

    def test_unwrapped_frames_follow_a_ball_out_of_the_box(self):
        scene = {"periodic": [4, 5],
                 "balls": [{"position": [1, 1], "velocity": [3, -2], "mass": 2}]}
        args = "run", "-", "--until", 10, "--fps", 0.2
        last = self.frames(scene, *args[2:], "--unwrapped")[-1]
        self.assertLess(math.dist([float(last["x"]), float(last["y"])], [31, -19]), 1e-12)
        done = self.call(*args, "--xyz", "-", "--frames", "wrapped.csv", given=scene)
        self.assertIn("--unwrapped", done.stderr)
        self.assertAlmostEqual(float(rows_of(Path("wrapped.csv").read_text())[-1]["x"]), 3)
        lines = done.stdout.splitlines()
        self.assertEqual(lines[::3], ["1"] * 3)
        self.assertRegex(lines[7],
                         '^Lattice="4 0 0 0 5 0 0 0 1" .*pbc="T T F" Properties=.* Time=10$')
        self.assertLess(math.dist(numbers_in(lines[8]), [31, -19, 0, 3, -2, 0, 0.5, 2, 6, -4, 0]),
                        1e-12)

    def test_frames_have_heights_only_with_a_slate(self):
        scene = {"balls": [{"position": [0, 0], "height": 9}],
                 "physics": {"cloth": {"gravity": 2}, "slate": {}}}
        last = self.frames(scene, "--until", 2, "--fps", 1)[-1]
        self.assertEqual((last["height"], last["climb"]), ("5", "-4"))
        self.assertNotIn("height", self.frames(HEAD_ON)[0])

    def test_a_name_stays_text(self):
        self.assertEqual(self.frames(named('=A1,"x"\n'))[0]["name"], '\'=A1,"x"\n')


class Figure(CommandTest):
    def figure(self, scene, *args):
        self.call("run", "-", "--svg", "figure.svg", *args, given=scene)
        self.assertNotRegex(Path("figure.svg").read_text(encoding="utf-8"), "nan|inf")
        return ElementTree.parse("figure.svg").getroot()

    def group(self, figure, name):
        return list(figure.find(f".//*[@id='{name}']"))

    def test_a_break_shows_the_table_and_unbroken_curves(self):
        scene = self.new("eight-ball")
        del scene["physics"]["slate"]  # a hop would be drawn apart
        for wall in scene["walls"]:
            del wall["height"]
        figure = self.figure(scene)
        counts = [len(self.group(figure, name)) for name in ("walls", "pockets")]
        self.assertEqual(counts, [len(scene["walls"]), 6])
        self.assertEqual(len(self.group(self.figure(BOX, "--max-collisions", 3), "impacts")), 3)
        path = self.group(figure, "paths")[0].get("d")
        self.assertIn("Q", path)
        start, end = (self.group(figure, name)[0] for name in ("starts", "balls"))
        self.assertEqual(path.count("M"), 1)
        self.assertLess(math.dist(numbers_in(path)[:2], center_of(start)), 0.02)
        self.assertLess(math.dist(numbers_in(path)[-2:], center_of(end)), 0.3)

    def test_a_throw_is_one_parabola_with_its_top_in_sight(self):
        scene = {"balls": [{"position": [0, 0], "velocity": [1, 10]}],
                 "physics": {"gravity": [0, -10]}}
        figure = self.figure(scene, "--until", 2)
        path = self.group(figure, "paths")[0].get("d")
        self.assertRegex(path, "^M[^A-Z]*Q[^A-Z]*$")
        x0, y0, _, y1, x2, y2 = numbers_in(path)
        top = (y0 + 2 * y1 + y2) / 4
        self.assertAlmostEqual((y0 - top) / (x2 - x0), 5 / 2, 3)
        self.assertGreater(top, float(self.group(figure, "balls")[0].get("r")))

    def test_an_arc_is_drawn_and_framed_without_the_rest_of_its_circle(self):
        scene = {"balls": [], "walls": [{"center": [0, 0], "radius": 100, "arc": [60, 120]}]}
        path = self.group(self.figure(scene), "walls")[0].get("d")
        x0, y0, radius, _, *flags, x1, y1 = numbers_in(path)
        self.assertEqual((flags, y0), ([0, 0, 0], y1))
        self.assertAlmostEqual(x0 - x1, radius, delta=0.02)
        self.assertGreater(radius, 700)

    def test_a_moving_wall_a_sensor_and_a_jump_are_shown(self):
        scene = {"balls": [{"position": [0, 0], "velocity": [3, 0], "climb": 4}],
                 "walls": [{"center": [0, 5], "radius": 1, "velocity": [2, 0], "kick": 1}],
                 "sensors": [{"center": [0, -5], "radius": 1}],
                 "physics": {"cloth": {}, "slate": {}}}
        figure = self.figure(scene, "--until", 4)
        start, end = self.group(figure, "walls")
        self.assertAlmostEqual(math.dist(center_of(start), center_of(end)) / float(end.get("r")),
                               8, 2)
        self.assertEqual(self.group(figure, "sensors")[0].get("r"), end.get("r"))
        paths = self.group(figure, "paths")
        self.assertEqual([bool(path.get("stroke-dasharray")) for path in paths], [False, True])

    def test_markup_stays_text(self):
        for color in ('red" onload="x', "url(#plot)"):
            figure = self.figure(named(MARKUP, color))
            self.assertEqual(self.group(figure, "labels")[0].text, MARKUP)
            self.assertRegex(self.group(figure, "balls")[0].get("fill"), "^#[0-9a-f]{6}$")
            self.assertIsNone(figure.find(".//{*}script"))

    def test_any_css_color_is_drawn_and_an_unknown_one_is_told(self):
        for color, fill in [("SkyBlue", "#87ceeb"), ("hsl(0 100% 50%)", "#ff0000"),
                            ("#ff000033", "rgba(255,0,0,0.200)")]:
            self.assertEqual(self.group(self.figure(named("a", color)), "balls")[0].get("fill"),
                             fill)
        done = self.call("run", "-", "--svg", "-", given=named("a", "bleu"))
        self.assertIn('balls[0].color is "bleu"', done.stderr)

    def test_the_look_comes_from_the_scene_and_not_from_its_geometry(self):
        scene = self.new("eight-ball")
        self.assertEqual(scene["meta"], {"mode": "eight-ball", "look": "pool"})
        del scene["pockets"][0]
        scene["walls"].reverse()
        for meta, wooden, warned in [
            ({"look": "pool"}, True, False), ({"mode": "practice"}, True, False),
            ({"mode": "eight-ball", "look": "plain"}, False, False), ({}, False, False),
            ({"mode": "nine-ball", "look": "poll"}, True, True),
        ]:
            done = self.call("run", "-", "--svg", "-", given={**scene, "meta": meta})
            self.assertEqual(("#6b4226" in done.stdout, "poll" in done.stderr), (wooden, warned))

    def test_odd_scenes_give_a_figure_of_bounded_size(self):
        for scene, args in [
            ({"balls": []}, []), (HEAD_ON, ["--until", 1e100]), (BOX, ["--max-collisions", 1e5]),
            ({"balls": [{"position": [0, 0], "radius": 1e-30, "name": "\u0001"}]}, []),
            (self.new("gas", "--balls", 50), ["--until", 3]),
        ]:
            self.assertGreaterEqual(len(self.group(self.figure(scene, *args), "balls")),
                                    len(scene["balls"]))
            self.assertLess(os.path.getsize("figure.svg"), 3e6)


class Failures(CommandTest):
    def test_a_failed_write_leaves_the_old_file(self):
        def little_room():
            resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))
        for option in ("--svg", "--frames"):
            Path("old").write_text("precious")
            done = self.call("run", "-", option, "old", "--until", 100, given=BOX, status=1,
                             preexec_fn=little_room)
            self.assertIn("cannot write old", done.stderr)
            self.assertEqual((os.listdir(), Path("old").read_text()), (["old"], "precious"))

    def test_a_refused_run_leaves_the_old_file(self):
        Path("old").write_text("precious")
        self.assert_refused("frames", "run", "-", "--frames", "old", "--fps", 1e99, given=HEAD_ON)
        self.assertEqual((os.listdir(), Path("old").read_text()), (["old"], "precious"))

    def test_an_unwritable_path_is_told_before_the_run(self):
        for path in ("missing/figure.svg", ".", ""):
            done = self.call("run", "-", "--svg", path, "--until", 1e15, given=BOX, status=1)
            self.assertIn(f"cannot write {path}:", done.stderr)

    def test_a_replaced_file_keeps_its_link_and_mode(self):
        Path("real").touch(0o600)
        Path("link").symlink_to("real")
        self.call("run", "-", "--svg", "link", given=HEAD_ON)
        self.assertTrue(Path("link").is_symlink())
        self.assertIn("</svg>", Path("real").read_text())
        self.assertEqual(Path("real").stat().st_mode & 0o777, 0o600)

    def test_a_full_disk_or_a_closed_pipe_is_told(self):
        reading, writing = os.pipe()
        os.close(reading)
        scene = self.save(self.new("ring"))
        self.save(HEAD_ON, "batch.jsonl")
        with open("/dev/full", "w") as full, open(writing, "w") as closed:
            for args in (["new", "ring"], ["run", scene], ["run", "batch.jsonl"], ["--help"],
                         ["sweep", scene, "--direction", "0:1:1e12"]):
                for output in (full, closed):
                    done = self.call(*args, stdout=output, status=1)
                    self.assertIn("cannot write to standard output", done.stderr)
