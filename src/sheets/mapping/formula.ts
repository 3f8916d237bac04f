/** A GM's formula. jsep only parses it; the few things that it may do are all listed here. */
import jsep from "jsep";
import { text, type Text, type TextValues, type Value } from "../../engine/index.ts";
import { at } from "../reading.ts";
import { readHitDice, readNumber } from "../typed.ts";
import { isOpenKey } from "./paths.ts";

const MAX_FORMULA_CHARACTERS = 500;
const MAX_LEVELS = 32;

jsep.addIdentifierChar("@");
// A path is one name, so that `@a.0.b` parses. Numbers are read before names, so `0.5` is still a number.
jsep.addIdentifierChar(".");

export class FormulaError extends Error {
  constructor(
    readonly problem: Text,
    /** The path that this sheet lacks, where that is the trouble. Another sheet may have it. */
    readonly missingPath?: string,
  ) {
    super(problem.key);
  }
}

function fail(problem: string, values?: TextValues): never {
  throw new FormulaError(text(`formula.${problem}`, values));
}

type Compiled = (system: unknown) => Value;

const ROUNDINGS: Record<string, (value: number) => number> = {
  floor: Math.floor,
  ceil: Math.ceil,
  round: Math.round,
  abs: Math.abs,
};
const EXTREMES: Record<string, (...values: number[]) => number> = { min: Math.min, max: Math.max };
const ARITHMETIC: Record<string, (a: number, b: number) => number | boolean> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

function own<T>(table: Record<string, T>, name: string): T | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

function numeric(value: Value): number {
  if (typeof value === "boolean") return Number(value);
  return readNumber(value) ?? readHitDice(value, "dice") ?? fail("notNumber", { value: String(value) });
}

function compilePath(name: string): Compiled {
  if (!name.startsWith("@")) fail("bareName", { name });
  const path = name.slice(1).replace(/^system\./, "");
  if (!path.split(".").every((key) => /^[^@]+$/.test(key) && isOpenKey(key)))
    fail("notAllowed", { what: name });
  return (system) => {
    const value = at(system, path);
    if (
      typeof value === "number" ||
      typeof value === "boolean" ||
      (typeof value === "string" && value.trim())
    )
      return value;
    const isBlank = value === null || typeof value === "string";
    throw new FormulaError(text(isBlank ? "formula.blank" : "formula.noPath", { path: `@${path}` }), path);
  };
}

function compileBinary(operator: string, left: Compiled, right: Compiled): Compiled {
  const plain = (value: Value): Value => readNumber(value) ?? String(value).toLowerCase();
  if (operator === "==") return (system) => plain(left(system)) === plain(right(system));
  if (operator === "!=") return (system) => plain(left(system)) !== plain(right(system));
  if (operator === "&&") return (system) => numeric(left(system)) !== 0 && numeric(right(system)) !== 0;
  if (operator === "||") return (system) => numeric(left(system)) !== 0 || numeric(right(system)) !== 0;
  const apply = own(ARITHMETIC, operator) ?? fail("notAllowed", { what: operator });
  return (system) => apply(numeric(left(system)), numeric(right(system)));
}

function compileCall({ callee }: jsep.CallExpression, args: Compiled[]): Compiled {
  const name = callee.type === "Identifier" ? (callee as jsep.Identifier).name : "( )";
  const apply = own(EXTREMES, name) ?? own(ROUNDINGS, name) ?? fail("notAllowed", { what: name });
  if (args.length === 0 || (name in ROUNDINGS && args.length > 1)) fail("arguments", { name });
  return (system) => apply(...args.map((arg) => numeric(arg(system))));
}

function compileNode(expression: jsep.Expression, level: number): Compiled {
  if (level > MAX_LEVELS) fail("tooDeep", { max: MAX_LEVELS });
  const inner = (child: jsep.Expression): Compiled => compileNode(child, level + 1);
  const node = expression as jsep.CoreExpression;
  switch (node.type) {
    case "Literal": {
      const { value } = node;
      return value === null || value instanceof RegExp ? fail("notAllowed", { what: node.raw }) : () => value;
    }
    case "Identifier":
      return compilePath(node.name);
    case "BinaryExpression":
      return compileBinary(node.operator, inner(node.left), inner(node.right));
    case "CallExpression":
      return compileCall(node, node.arguments.map(inner));
    case "UnaryExpression": {
      const argument = inner(node.argument);
      if (node.operator === "!") return (system) => numeric(argument(system)) === 0;
      return compileBinary(node.operator, () => 0, argument);
    }
    case "ConditionalExpression": {
      const [test, then, otherwise] = [inner(node.test), inner(node.consequent), inner(node.alternate)];
      return (system) => (numeric(test(system)) !== 0 ? then(system) : otherwise(system));
    }
    default:
      return fail("notOne");
  }
}

/** The parser keeps no trace of brackets, so their depth is counted from the text. */
function bracketDepth(source: string): number {
  let [depth, deepest] = [0, 0];
  for (const sign of source) {
    depth += Number(sign === "(") - Number(sign === ")");
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}

/** Throws a FormulaError for a formula that no sheet could satisfy. So does the result, for a sheet that cannot. */
export function compileFormula(source: string): Compiled {
  if (source.length > MAX_FORMULA_CHARACTERS) fail("tooLong", { max: MAX_FORMULA_CHARACTERS });
  if (bracketDepth(source) > MAX_LEVELS) fail("tooDeep", { max: MAX_LEVELS });
  let tree: jsep.Expression;
  try {
    tree = jsep(source.replace(/[−–]/g, "-").replace(/\s/g, " "));
  } catch (error) {
    fail("syntax", { cause: error instanceof Error ? error.message : "" });
  }
  const compiled = compileNode(tree, 1);
  return (system) => {
    const value = compiled(system);
    return typeof value === "number" && !Number.isFinite(value) ? fail("notFinite") : value;
  };
}

/** The path that a formula reads, if it does nothing else. */
export function solePath(source: string): string | undefined {
  return /^@(?:system\.)?([\w.]+)$/.exec(source.trim())?.[1];
}

/** Returns the reason why no sheet could satisfy a formula, or null. */
export function formulaProblem(source: string): Text | null {
  try {
    compileFormula(source);
    return null;
  } catch (error) {
    if (error instanceof FormulaError) return error.problem;
    throw error;
  }
}
