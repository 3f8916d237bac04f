import type { FormButton } from "./form-window.ts";

/** A window with a button for each option. Gives the one pressed, or null. */
export async function askToChoose(question: {
  title: string;
  intro: string;
  options: FormButton[];
}): Promise<string | null> {
  const { showForm } = await import("./form-window.ts");
  return showForm({ ...question, buttons: question.options, submit: (_values, button) => button });
}
