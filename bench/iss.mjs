// Prints the seconds that Interactive Sudoku Solver takes to solve a puzzle and look for a second
// solution, parsing not included. It is warmed up first, since Node compiles code as it runs.
//
//   node bench/iss.mjs FOLDER_OF_ISS FILE
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const WARM_UP_SECONDS = 0.5;

const [folder, file] = process.argv.slice(2);
globalThis.self = globalThis;
globalThis.VERSION_PARAM = '';
const { SudokuParser } = await import(pathToFileURL(`${folder}/js/sudoku_parser.js`));
const { SudokuBuilder } = await import(pathToFileURL(`${folder}/js/solver/sudoku_builder.js`));
const puzzle = SudokuParser.parseText(readFileSync(file, 'utf8'));

// The best run counts. A single long one has warmed itself up.
let best = Infinity;
for (let spent = 0; spent < WARM_UP_SECONDS;) {
  const started = performance.now();
  SudokuBuilder.build(puzzle).countSolutions(2);
  const seconds = (performance.now() - started) / 1000;
  best = Math.min(best, seconds);
  spent += seconds;
}
console.log(best);
