/** What the page may use beyond the `lib` of tsconfig.json. */

/** Set by `loader.js`. */
declare var cardtable: {
  load(file: string): Promise<any>;
  define(file: string, imports: string[], run: Function): void;
};

/** The part of ES2023 that Safari 15.4 has. */
interface Array<T> {
  findLast(test: (value: T, index: number) => unknown): T | undefined;
  findLastIndex(test: (value: T, index: number) => unknown): number;
}
