import { askReferee } from "../../foundry/net/requests.ts";
import { notify } from "../../foundry/notices.ts";
import { t } from "../../foundry/words.ts";
import { showForm } from "./form-window.ts";

export function showPurgeWindow(): Promise<unknown> {
  return showForm({
    title: t("menus.purge.label"),
    intro: t("menus.purge.warning"),
    buttons: [{ id: "purge", label: t("menus.purge.label") }],
    async submit() {
      await askReferee({ type: "purge" });
      notify("info", t("menus.purge.done"));
    },
  });
}
