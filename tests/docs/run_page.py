"""Follows a page of the manual as a reader would, in a scratch folder that holds examples/.

usage: run_page.py PAGE FOLDER_OF_BIDAMA COMPILER LIBRARY...

  sh       every command must succeed
  console  each `$ ` command must print what stands under it, where `...` stands for anything
  json     a scene must run; it is saved as scene.json, or under a name given just above it
  c        a program must build and succeed, and print the `text` block that follows it, if any;
           a fragment may only name functions, types and constants that the headers have
Links must lead somewhere. Commands that open a window, install or need a cluster are passed over.
"""
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.M | re.S)
NOT_RUN = re.compile(r"bidama play|scripts/|\.ci/run|tests/|build/|"
                     r"\b(sudo|cmake|ctest|cc|git|parallel|sbatch)\s|#SBATCH")
HEADERS = "".join(path.read_text() for path in (ROOT / "include/bidama").rglob("*.h"))


class Failure(Exception):
    pass


def run(command, may_fail=False):
    done = subprocess.run(command, text=True, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, timeout=300)
    if done.returncode not in ((0, 2) if may_fail else (0,)):
        raise Failure(f"{command[-1]}\nended with status {done.returncode}:\n{done.stdout}")
    return done.stdout


def compare(printed, shown):
    pattern = r".*".join(re.escape(" ".join(part.split())) for part in shown.split("..."))
    if not re.fullmatch(pattern, " ".join(printed.split())):
        raise Failure(f"the page shows\n{shown}\nbut it prints\n{printed}")


def follow_sh(text):
    if "#SBATCH" in text:
        return
    lines = text.replace("\\\n", " ").splitlines()
    run(["bash", "-ec", "\n".join(line for line in lines if not NOT_RUN.search(line))])


def follow_console(text):
    for exchange in re.split(r"^\$ ", text.replace("\\\n", " "), flags=re.M)[1:]:
        command, _, shown = exchange.partition("\n")
        if not NOT_RUN.search(command):
            compare(run(["bash", "-c", command], may_fail=bool(shown)), shown)


def follow_json(text, paragraph_above):
    if text.startswith("{") and '"balls"' in text and "..." not in text:
        json.loads(text)
        name = (["scene.json"] + re.findall(r"`([\w-]+\.json)`", paragraph_above))[-1]
        Path(name).write_text(text, encoding="utf-8")
        run(["bidama", "run", "--max-collisions", "1000", name])


def follow_c(text, shown):
    unknown = set(re.findall(r"\b(?:bd|BD)_\w+", text)) - set(re.findall(r"\w+", HEADERS))
    if unknown:
        raise Failure(f"the headers do not have {sorted(unknown)}")
    if "int main(" in text:
        Path("example.c").write_text(text, encoding="utf-8")
        run([COMPILER, "-std=c11", "-Wall", "-Wextra", "-Werror", f"-I{ROOT}/include", "example.c",
             *LIBRARIES, "-lyajl", "-lexpat", "-lm", "-o", "example"])
        printed = run(["./example"])
        if shown is not None:
            compare(printed, shown)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page, text):
    for link in re.findall(r'(?:\]\(|src=")([^)"\s]+)', BLOCK.sub("", text)):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if "://" not in link and (not target.exists() or anchor and anchor not in anchors(target)):
            yield f"{page.name}: the link to {link} leads nowhere"


def failed_blocks(page, text):
    blocks = list(BLOCK.finditer(text))
    for block, following in zip(blocks, blocks[1:] + [None]):
        language, body = block.groups()
        above = text[:block.start()]
        try:
            if language == "sh":
                follow_sh(body)
            elif language == "console":
                follow_console(body)
            elif language == "json":
                follow_json(body, above.rstrip().rpartition("\n\n")[2])
            elif language == "c":
                follow_c(body, following[2] if following and following[1] == "text" else None)
        except (Failure, ValueError) as failure:
            line = above.count("\n") + 1
            yield f"{page.name}:{line}: {failure}"


def follow(page):
    text = page.read_text(encoding="utf-8")
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        shutil.copytree(ROOT / "examples", "examples")
        os.environ.update(PATH=PROGRAMS + os.pathsep + os.environ["PATH"], XDG_CONFIG_HOME=scratch,
                          LC_ALL="C.UTF-8", LANGUAGE="")
        return [*broken_links(page, text), *failed_blocks(page, text)]


PAGE, PROGRAMS, COMPILER, *LIBRARIES = sys.argv[1:]
sys.exit("\n".join(follow(Path(PAGE).resolve())) or 0)
