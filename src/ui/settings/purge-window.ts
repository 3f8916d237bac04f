import { t } from "../../foundry/core/i18n.ts";
import { notify } from "../../foundry/core/notices.ts";
import { askReferee } from "../../foundry/net/requests.ts";
import { showForm } from "../forms/form-window.ts";

export function showPurgeWindow(): Promise<unknown> {
  return showForm({
    title: t("menus.purge.label"),
    intro: t("menus.purge.warning"),
    buttons: [{ id: "purge", label: t("menus.purge.label"), isDestructive: true }],
    async submit() {
      await askReferee({ type: "purge" });
      notify("info", t("menus.purge.done"));
    },
  });
}
