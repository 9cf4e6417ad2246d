"""check gives one result for each prediction, whatever that holds."""

import unittest

import numpy as np
import pandas as pd

import satdoku

UNIQUE = "3.......6.4..3..7...6..........81.4.2.8....5.61...5...5..9....39..743.......2...8"
SOLUTION = "329874516145639872876152934753281649298467351614395287567918423982743165431526798"
WRONG = SOLUTION[0] + SOLUTION[2] + SOLUTION[1] + SOLUTION[3:]
ROWS = [SOLUTION[start:start + 9] for start in range(0, 81, 9)]
NO_GRIDS = [None, float("nan"), pd.NA, 3e80, "", "\n", "# none", "I give up", "a\n\nb\0\n[{",
            SOLUTION[1:], f"{SOLUTION}\n{WRONG}", "1234341221434321", [], [None] * 81, {}, "\udcff"]


def verdicts(*arguments, **options):
    return [each.verdict for each in satdoku.check(*arguments, **options)]


def cells(line):
    return np.array([int(cell) for cell in line.replace(".", "0")])


class Predictions(unittest.TestCase):
    def test_what_is_no_grid_is_an_error_in_its_place(self):
        for odd in NO_GRIDS:
            with self.subTest(odd):
                self.assertEqual(verdicts([UNIQUE] * 5, [odd, SOLUTION, odd, WRONG, odd]),
                                 ["error", "correct", "error", "wrong", "error"])
                self.assertEqual(verdicts([UNIQUE] * 9, [odd] * 9), ["error"] * 9)

    def test_one_puzzle_takes_its_prediction_bare(self):
        for odd in [None, float("nan"), "", "I give up", "Let me think.\nNo.\nSorry."]:
            with self.subTest(odd):
                self.assertEqual(verdicts(UNIQUE, odd), ["error"])

    def test_a_grid_may_be_held_in_any_way(self):
        grids = ["\n".join(ROWS), ROWS, SOLUTION.encode(), int(SOLUTION), f" {SOLUTION}\n",
                 f"Let me think.\nIt is\n{SOLUTION}", cells(SOLUTION).reshape(9, 9)]
        results = satdoku.check([UNIQUE] * len(grids), pd.Series(grids))
        self.assertEqual([(each.index, each.verdict, each.answer, each.reason) for each in results],
                         [(index + 1, "correct", SOLUTION, None) for index in range(len(grids))])

    def test_a_prediction_is_held_to_its_puzzles_rules(self):
        puzzles = [".Shape~4x4.Cage~3~R1C1~R1C2", ".Shape~4x4.Cage~7~R1C1~R1C2"]
        self.assertEqual(verdicts(puzzles, ["1234341221434321"] * 2), ["correct", "wrong"])

    def test_arrays(self):
        puzzles = np.stack([cells(UNIQUE)] * 4)
        answers = np.stack([cells(SOLUTION), cells(WRONG), cells(UNIQUE), cells(SOLUTION) + 1])
        for shape in [(4, 81), (4, 9, 9)]:
            for kind in [np.uint8, np.int64, np.float32]:
                predictions = answers.reshape(shape).astype(kind)
                self.assertEqual(verdicts(puzzles.reshape(shape), predictions),
                                 ["correct", "wrong", "incomplete", "error"])
        for shape in [(81,), (9, 9), (1, 81), (1, 9, 9)]:
            self.assertEqual(verdicts(puzzles[0].reshape(shape), answers[0].reshape(shape)),
                             ["correct"])
        self.assertEqual(verdicts(np.stack([puzzles[0]] * 81), [SOLUTION] * 81), ["correct"] * 81)

    def test_only_and_shard_see_the_final_verdicts(self):
        predictions = [None, "\n".join(ROWS), WRONG, SOLUTION]
        for options, indices in [({"only": "correct"}, [2, 4]), ({"only": ["error"]}, [1]),
                                 ({"shard": "2/2", "only": ["correct"]}, [2, 4])]:
            results = satdoku.check([UNIQUE] * 4, predictions, **options)
            self.assertEqual([each.index for each in results], indices)

    def test_a_data_set_may_lack_predictions(self):
        table = f"puzzle,answer\n{UNIQUE},\n{UNIQUE},{SOLUTION}\n{UNIQUE},sorry\n"
        self.assertEqual(verdicts(table), ["error", "correct", "error"])
        self.assertEqual(verdicts(table, None), ["error", "correct", "error"])

    def test_several_columns_of_answers_raise(self):
        for rows in [1, 3]:
            table = "puzzle,solution,prediction\n" + f"{UNIQUE},{SOLUTION},{WRONG}\n" * rows
            for arguments in [(table,), (table, None), ([UNIQUE] * rows, table)]:
                with self.assertRaisesRegex(satdoku.InputError, "solution.*prediction"):
                    satdoku.check(*arguments)
                self.assertEqual(verdicts(*arguments, answer_column="prediction"), ["wrong"] * rows)

    def test_what_is_not_the_predictions_fault_raises(self):
        for arguments in [(UNIQUE,), ([UNIQUE] * 2, [None]), ([UNIQUE] * 2, [None] * 3),
                          (UNIQUE, [SOLUTION] * 2), (UNIQUE, [])]:
            with self.subTest(arguments), self.assertRaises(satdoku.InputError):
                satdoku.check(*arguments)
        with self.assertRaises(satdoku.InputError) as caught:
            satdoku.check([UNIQUE[1:], UNIQUE], [None, "\n".join(ROWS)])
        self.assertEqual([each.verdict for each in caught.exception.results], ["error", "correct"])
