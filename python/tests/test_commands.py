import doctest
import gzip
import io
import pickle
import subprocess
import sys
import tempfile
import unittest
import warnings
from importlib import metadata
from pathlib import Path

import satdoku

UNIQUE = "3.......6.4..3..7...6..........81.4.2.8....5.61...5...5..9....39..743.......2...8"
SOLUTION = "329874516145639872876152934753281649298467351614395287567918423982743165431526798"
SEVERAL = "12343412........"
CLASH = "11" + "." * 14
CAGE = ".Shape~4x4.Cage~3~R1C1~R1C2"


class Package(unittest.TestCase):
    def test_the_version_is_the_librarys(self):
        self.assertEqual(satdoku.__version__, metadata.version("satdoku"))

    def test_text_needs_no_numpy(self):
        code = ("import sys; sys.modules['numpy'] = None; import satdoku; "
                f"print(satdoku.solve('{UNIQUE}')[0].solution)")
        printed = subprocess.check_output([sys.executable, "-c", code], text=True)
        self.assertEqual(printed.strip(), SOLUTION)

    def test_the_docstring_is_true(self):
        self.assertEqual(doctest.testmod(satdoku), (0, 2))


class Texts(unittest.TestCase):
    def test_every_way_to_hold_puzzles_gives_the_same(self):
        text = f"{UNIQUE}\n{SEVERAL}\n{CLASH}\n"
        expected = satdoku.solve(text)
        self.assertEqual([each.verdict for each in expected], ["unique", "multiple", "none"])
        self.assertEqual(expected[0].solution, SOLUTION)
        self.assertIs(expected[0].cross_checked, True)
        for other in [text.encode(), io.StringIO(text), io.BytesIO(text.encode()), text.split(),
                      iter(text.split())]:
            self.assertEqual(satdoku.solve(other), expected)

    def test_rules_stay_with_their_item(self):
        counts = satdoku.count([SEVERAL, CAGE, SEVERAL, ".Shape~4x4.AntiKnight"])
        self.assertEqual([each.count for each in counts], [4, 48, 4, 24])

    def test_no_item_is_part_of_its_neighbour(self):
        rows = "\n".join(UNIQUE[start:start + 9] for start in range(0, 81, 9))
        for items in [[UNIQUE, SOLUTION], [rows, SOLUTION], [f"Anti-knight sudoku\n{rows}", rows]]:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                results = satdoku.convert(items, as_read=True)
            self.assertEqual((len(results), results[1].unread), (2, None))
        with self.assertRaisesRegex(satdoku.InputError, "item 0 has 0 puzzles"):
            satdoku.solve(["unknown", f"{UNIQUE}\n{UNIQUE}"])

    def test_a_list_may_be_the_rows_of_one_grid(self):
        rows = [UNIQUE[start:start + 9] for start in range(0, 81, 9)]
        self.assertEqual([each.solution for each in satdoku.solve(rows)], [SOLUTION])
        self.assertEqual(satdoku.check(UNIQUE, answers=rows)[0].verdict, "incomplete")

    def test_every_function_takes_a_path(self):
        with tempfile.TemporaryDirectory() as folder:
            path, packed = Path(folder, "set.txt"), Path(folder, "set.txt.gz")
            path.write_text(f"{UNIQUE}\n")
            packed.write_bytes(gzip.compress(path.read_bytes()))
            for function in [satdoku.solve, satdoku.count, satdoku.explain, satdoku.hint,
                             satdoku.rate, satdoku.grade, satdoku.convert]:
                self.assertEqual(function(path), function(UNIQUE))
            self.assertEqual(satdoku.check(packed, packed)[0].verdict, "incomplete")
            self.assertEqual(satdoku.convert(path, against=packed), [])
            self.assertEqual(satdoku.generate(start=path, seed=1)[0].solution, SOLUTION)
            satdoku.certify(path, Path(folder, "proofs"))
            self.assertEqual(len(satdoku.verify(Path(folder, "proofs"), puzzles=path)), 1)
            with self.assertRaises(FileNotFoundError):
                satdoku.solve(Path(folder, "missing.txt"))

    def test_items_that_are_no_puzzles_are_named(self):
        with self.assertRaisesRegex(TypeError, "item 1 is of type float.*dtype=str"):
            satdoku.solve([UNIQUE, 3e80])
        for item in ["", "unknown", "no puzzle was found today", f"{UNIQUE}\n{UNIQUE}"]:
            with self.assertRaisesRegex(satdoku.InputError, "item 1 has [02] puzzles"):
                satdoku.solve([UNIQUE, item, SEVERAL])
        with self.assertRaisesRegex(TypeError, "not int"):
            satdoku.solve(7)

    def test_a_missing_value_keeps_its_place(self):
        with self.assertRaisesRegex(satdoku.InputError, "missing value") as caught:
            satdoku.solve([UNIQUE, "nan", UNIQUE])
        self.assertEqual([each.solution for each in caught.exception.results],
                         [SOLUTION, None, SOLUTION])

    def test_a_bad_puzzle_loses_no_other(self):
        with self.assertRaisesRegex(ValueError, "line 1 of <text>: found 80 cells") as caught:
            satdoku.solve([UNIQUE[1:], UNIQUE])
        error = pickle.loads(pickle.dumps(caught.exception))  # as from a pool of processes
        self.assertEqual([each.solution for each in error.results], [None, SOLUTION])

    def test_an_empty_text_is_not_taken_for_no_option(self):
        checked, = satdoku.check(f"puzzle,solution\n{UNIQUE},{SOLUTION}", answers="")
        self.assertEqual(checked.verdict, "error")
        with self.assertRaises(satdoku.InputError):
            satdoku.generate(start="")

    def test_the_readers_warning_is_passed_on(self):
        cages = [f".Cage~10~R{row}C1~R{row}C2~R{row}C3~R{row}C4" for row in (1, 2, 3)]
        with self.assertWarnsRegex(UserWarning, "line 1 of <text>") as caught:
            satdoku.solve(".Shape~4x4" + "".join(cages) + ".Cage~10~R4C1~R4C2~R4C3~R3C4")
        self.assertEqual(caught.filename, __file__)


class Options(unittest.TestCase):
    def test_values_are_pythons(self):
        self.assertEqual(len(satdoku.solve(SEVERAL, all=True, limit=3, timeout=9.5)), 3)
        self.assertEqual(len(satdoku.solve(SEVERAL, all=False, engine=None)), 1)
        self.assertEqual(satdoku.solve(UNIQUE, sat_budget=0)[0].answered_by, "backtrack")
        self.assertEqual(satdoku.solve(SEVERAL, rules=["antiking", "antiknight"])[0].rules,
                         ".Shape~4x4.AntiKnight.AntiKing")

    def test_bad_ones_are_refused(self):
        for options, cause in [({"colour": None}, "no option 'colour'"),
                               ({"clues": 20}, "solve has no option 'clues'"),
                               ({"threads": -1}, "not '-1'"),
                               ({"engine": "sat\0x"}, "NUL")]:
            with self.assertRaisesRegex(satdoku.InputError, cause):
                satdoku.solve(UNIQUE, **options)


class Commands(unittest.TestCase):
    def test_check(self):
        checked = satdoku.check([UNIQUE, UNIQUE], answers=[SOLUTION, "31" + UNIQUE[2:]])
        self.assertEqual([each.mistakes for each in checked], [[], ["r1c2"]])

    def test_explain(self):
        self.assertEqual(satdoku.explain(CLASH)[0].conflict, ["r1c1", "r1c2"])

    def test_generate_takes_a_technique_and_a_pattern(self):
        marks = "".join("." if cell == "." else "x" for cell in UNIQUE)
        [puzzle] = satdoku.generate(seed=1, technique="naked pair", pattern=marks)
        self.assertEqual([cell == "." for cell in puzzle], [cell == "." for cell in marks])
        self.assertEqual(satdoku.rate(puzzle)[0].technique, "naked pair")

    def test_hint_and_rate_agree(self):
        steps = satdoku.hint(UNIQUE, all=True)
        self.assertEqual(sum(len(step.places) for step in steps), UNIQUE.count("."))
        self.assertEqual(max(step.rating for step in steps), satdoku.rate(UNIQUE)[0].rating)

    def test_trace(self):
        events = satdoku.trace(UNIQUE, engine="naive", limit=2)
        self.assertEqual([each.event for each in events], ["guess", "guess", "cut"])

    def test_generate(self):
        puzzles = satdoku.generate(count=3, seed=1)
        self.assertEqual(puzzles, satdoku.generate(count=3, seed=1, threads=2))
        self.assertEqual([(each.puzzle, each.solution) for each in satdoku.solve(puzzles)],
                         [(puzzle, puzzle.solution) for puzzle in puzzles])
        self.assertEqual(pickle.loads(pickle.dumps(puzzles[0])).givens, puzzles[0].givens)

    def test_a_generated_puzzle_reads_back(self):
        for options in [{"box": "2x3", "rules": "diagonal"}, {"box": "3x2"}]:
            puzzle, = satdoku.generate(seed=1, **options)
            solved, = satdoku.solve(puzzle)
            self.assertEqual((solved.verdict, solved.solution), ("unique", puzzle.solution))

    def test_generate_from_a_start(self):
        solved, = satdoku.solve(satdoku.generate(start=CAGE, seed=1))
        self.assertEqual((solved.verdict, solved.rules), ("unique", CAGE))
        with self.assertRaisesRegex(satdoku.InputError, "puzzle 2 of start has no solution"):
            satdoku.generate(start=[SEVERAL, CLASH])

    def test_convert(self):
        twins = [each.puzzle for each in satdoku.convert(UNIQUE, shuffle=3)]
        self.assertEqual(len({each.puzzle for each in satdoku.convert(twins, canonical=True)}), 1)
        kept = satdoku.convert([*twins, SOLUTION, SOLUTION], against=[UNIQUE], distinct=True)
        self.assertEqual([each.index for each in kept], [4])

    def test_certificates(self):
        with tempfile.TemporaryDirectory() as folder:
            certified = satdoku.certify([UNIQUE, CLASH], output_dir=Path(folder))
            proved = satdoku.verify(folder, puzzles=[UNIQUE, CLASH])
            self.assertEqual([(each.puzzle, each.verdict) for each in proved],
                             [(each.puzzle, each.verdict) for each in certified])
            self.assertEqual(set(vars(proved[0])), set(type(proved[0]).__annotations__))
            Path(folder, "1.drup").unlink()
            with self.assertRaisesRegex(satdoku.Error, "1.drup.*rejected") as caught:
                satdoku.verify(folder)
            self.assertEqual([each.verdict for each in caught.exception.results],
                             ["rejected", "none"])

    def test_a_bundle_of_minimal_puzzles(self):
        with tempfile.TemporaryDirectory() as folder:
            bundle, puzzles = Path(folder, "proofs.txt"), [satdoku.generate(seed=1)[0], SOLUTION]
            certified = satdoku.certify(puzzles, output=bundle, minimal=True)
            self.assertEqual([each.minimal for each in certified], [True, False])
            proved = satdoku.verify(bundle, puzzles=puzzles)
            self.assertEqual([each.minimal for each in proved], [True, False])
        with self.assertRaisesRegex(satdoku.InputError, "needs output"):
            satdoku.certify(UNIQUE)

    def test_shards_are_verified_together(self):
        with tempfile.TemporaryDirectory() as folder:
            first, second, puzzles = Path(folder, "1"), Path(folder, "2"), [UNIQUE, CLASH]
            satdoku.certify(puzzles, output=first, shard="1/2")
            satdoku.certify(puzzles, output=second, shard="2/2")
            proved = satdoku.verify(second, first, puzzles=puzzles)
            self.assertEqual([each.verdict for each in proved], ["unique", "none"])
            satdoku.verify(first, puzzles=puzzles, shard="1/2", require_unique=True)
            with self.assertRaisesRegex(satdoku.Error, "1 puzzle is not unique"):
                satdoku.verify(first, second, require_unique=True)

    def test_the_classes_declare_exactly_the_fields(self):
        for result, in [satdoku.solve(UNIQUE, all=True, stats=True),
                        satdoku.count(UNIQUE, estimate=True, stats=True),
                        satdoku.check(UNIQUE, SOLUTION), satdoku.explain(CLASH),
                        satdoku.hint(CLASH), satdoku.rate(UNIQUE), satdoku.grade(UNIQUE),
                        satdoku.generate(), satdoku.convert(UNIQUE), satdoku.trace(SOLUTION)]:
            declared = {name for kind in type(result).__mro__
                        for name in vars(kind).get("__annotations__", ())}
            self.assertEqual(set(vars(result)), declared)
