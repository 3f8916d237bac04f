/** Every grab and swallow that was guessed in the scene, beside the text that it came from. */
import { rulesets, type DescribedHold, type Ruleset, type Value, type Values } from "../../engine/index.ts";
import { t } from "../../foundry/core/i18n.ts";
import { activeRulesetId } from "../../foundry/core/settings.ts";
import { saveOverrides, sharedActor, statSourcesOf } from "../../foundry/creatures/stat-sources.ts";
import { allTokens } from "../../foundry/scene/tokens.ts";
import { resolveTraits } from "../../sheets/index.ts";
import type { FormField } from "../forms/form-fields.ts";
import { showForm } from "../forms/form-window.ts";
import { inputName, StatsForm, type Row } from "./stats-form.ts";

const VERDICTS = ["guess", "confirmed", "wrong"] as const;
type Verdict = (typeof VERDICTS)[number];

/** One guess. Its inputs are the stats window's, under names that begin with `id`. */
class Guess {
  readonly form: StatsForm;
  /** The first row says whether there is such a grab at all. */
  readonly rows: Row[];
  readonly #own = new WeakMap<Values, Values>();

  constructor(
    readonly id: string,
    readonly actor: Actor,
    readonly described: DescribedHold,
    ruleset: Ruleset,
    stat: string,
  ) {
    this.form = new StatsForm(ruleset, statSourcesOf(actor, null));
    const isItsOwn = new RegExp(`^${stat}([A-Z]|$)`);
    this.rows = this.form.rows.filter((row) => isItsOwn.test(row.id) && ruleset.stats[row.id]?.guess);
  }

  get title(): string {
    const { name } = this.described;
    return t(name ? "guesses.named" : "guesses.unnamed", {
      actor: sharedActor(this.actor).name,
      name: name ?? "",
    });
  }

  get verdict(): Verdict {
    const stored = this.rows[0] && this.form.stored("actor", this.rows[0]);
    return stored === undefined ? "guess" : stored === "none" ? "wrong" : "confirmed";
  }

  /** The inputs under the stats window's names. The verdict decides the first of them. */
  typed(values: Values): Values {
    const known = this.#own.get(values);
    if (known) return known;
    const verdict = values[this.id] ?? this.verdict;
    const own = Object.fromEntries(
      this.rows.map((row, index) => {
        const name = inputName("actor", row);
        const typed = values[`${this.id}-${name}`] ?? String(this.form.stored("actor", row) ?? "");
        if (verdict === "guess" && this.verdict !== "guess") return [name, ""];
        if (index > 0 || verdict === "guess") return [name, typed];
        return [
          name,
          verdict === "wrong" ? "none" : typed === "none" && this.verdict === "wrong" ? "" : typed,
        ];
      }),
    );
    this.#own.set(values, own);
    return own;
  }

  /** The terms that differ from the defaults, as they would be played. */
  terms(values: Values): [Row, Value][] {
    const { stats } = this.form.resolveAll(this.typed(values));
    const all = this.rows.map((row): [Row, Value] => [row, stats[row.id]?.value ?? null]);
    return all[0]?.[1] === "none" ? [] : all.filter(([row, value]) => value !== row.field.default);
  }

  fields(): FormField[] {
    const { text } = this.described;
    const inWords = ([row, value]: [Row, Value]): string =>
      t("guesses.term", { label: row.label, value: this.form.show(row, value) });
    const verdict: FormField = {
      name: this.id,
      label: this.title,
      field: { type: "choice", of: VERDICTS, default: this.verdict },
      wide: true,
      choiceLabel: (id) => t(`guesses.verdicts.${id}`),
      hint: text ? t("guesses.source", { text }) : t("guesses.noSource"),
      preview: (_typed, values) => {
        const terms = this.terms(values).map(inWords).join(" · ");
        return { text: terms && t("guesses.readAs", { terms }) };
      },
    };
    const details = this.rows.map((row): FormField => ({
      ...this.form.field("actor", row, false),
      name: `${this.id}-${inputName("actor", row)}`,
      heading: undefined,
      fold: t("guesses.correct", { guess: this.title }),
      preview: (typed, values) => this.form.preview(row, typed, this.typed(values)),
    }));
    return [verdict, ...details];
  }

  /** Confirming stores the terms as the actor's own, so that they no longer follow the text. */
  async save(values: Values): Promise<void> {
    // Read afresh, since somebody else, or another guess of the same actor, may have saved meanwhile.
    const latest = new StatsForm(this.form.ruleset, statSourcesOf(this.actor, null));
    const [typed, confirmed] = [
      this.typed(values),
      values[this.id] === "confirmed" ? this.terms(values) : [],
    ];
    const edits: Values = {};
    for (const [row, value] of confirmed)
      if (latest.stored("actor", row) === undefined && this.form.stored("actor", row) === undefined)
        edits[inputName("actor", row)] = String(value ?? "");
    for (const row of this.rows) {
      const name = inputName("actor", row);
      if (typed[name] === String(this.form.stored("actor", row) ?? "")) continue;
      edits[name] = String(confirmed.find(([each]) => each === row)?.[1] ?? typed[name]);
    }
    if (Object.keys(edits).length > 0)
      await saveOverrides(sharedActor(this.actor), latest.edited("actor", edits));
  }
}

function guessesIn(scene: Scene | null, ruleset: Ruleset): Guess[] {
  const actors = new Map((scene ? allTokens(scene) : []).map(({ actorId, actor }) => [actorId, actor]));
  return [...actors.values()].flatMap((actor, number) => {
    if (!actor) return [];
    const { grabs = [], swallow } = resolveTraits(statSourcesOf(actor, null)).traits;
    const found = [
      ...grabs.map((grab, index) => [index === 0 ? "grab" : `grab${index + 1}`, grab] as const),
      ...(swallow ? [["swallow", swallow] as const] : []),
    ];
    return found
      .map(([stat, described]) => new Guess(`guess${number}-${stat}`, actor, described, ruleset, stat))
      .filter(({ rows }) => rows.length > 0);
  });
}

export async function showGuesses(): Promise<void> {
  const guesses = guessesIn(canvas.scene, await rulesets.load(activeRulesetId()));
  const confirmAll = (values: Values): Values =>
    Object.fromEntries(guesses.filter(({ id }) => values[id] === "guess").map(({ id }) => [id, "confirmed"]));
  const hasAny = guesses.length > 0;
  await showForm({
    title: t("menus.guesses.name"),
    intro: t(hasAny ? "guesses.intro" : "guesses.none"),
    width: 640,
    fields: () => guesses.flatMap((guess) => guess.fields()),
    tools: hasAny ? [{ id: "confirm-all", label: t("guesses.confirmAll"), run: confirmAll }] : [],
    buttons: hasAny ? [{ id: "save", label: t("form.save") }] : [],
    async submit(values) {
      for (const guess of guesses) await guess.save(values);
    },
  });
}
