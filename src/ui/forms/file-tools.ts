import type { Values } from "../../engine/index.ts";
import { t } from "../../foundry/core/i18n.ts";
import { MAX_FILE_BYTES } from "../../sheets/index.ts";
import type { FormTool } from "./form-window.ts";

interface FileFormat {
  /** The file's name without its extension, and its content. */
  write(values: Values): { name: string; data: object };
  /** Returns the values to put into the fields. Nothing is stored until the form is saved. */
  read(bytes: Uint8Array): Values | Promise<Values>;
}

/** A form's Export and Import buttons. */
export function fileTools(format: FileFormat): FormTool[] {
  return [
    {
      id: "export",
      label: t("files.export"),
      run(values) {
        const { name, data } = format.write(values);
        foundry.utils.saveDataToFile(JSON.stringify(data, null, 2), "application/json", `${name}.json`);
        return {};
      },
    },
    {
      id: "import",
      label: t("files.import"),
      takesFile: true,
      done: t("files.imported"),
      // One byte past the limit is enough to refuse a file of any size.
      run: async (_, file) =>
        file ? format.read(new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer())) : {},
    },
  ];
}
