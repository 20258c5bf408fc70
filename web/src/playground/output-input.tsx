import { FileText, Upload } from "lucide-react";
import { useId, useState } from "react";
import { plural } from "../format/numbers.ts";
import { Button, buttonClass } from "../ui/button.tsx";
import { ErrorMessage } from "../ui/error-message.tsx";
import { readTextFile } from "./read-text-file.ts";

/** A text area lays out all that it holds, and stalls the page well before a megabyte. */
const MAX_EDITABLE_LENGTH = 200_000;

export function OutputInput({ value, onChange }: { value: string; onChange: (output: string) => void }) {
  const id = useId();
  const [error, setError] = useState<Error | null>(null);

  function change(output: string) {
    setError(null);
    onChange(output);
  }

  function open(file: File | undefined) {
    if (file) readTextFile(file).then(change, setError);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: "Open file" does the same without a pointer.
    <div
      className="flex min-w-0 flex-col gap-1.5"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        if (event.dataTransfer.files.length === 0) return;
        event.preventDefault();
        open(event.dataTransfer.files[0]);
      }}
    >
      <div className="flex h-5 items-center justify-between">
        <label htmlFor={id} className="font-medium">
          Tool output
        </label>
        <label
          className={`${buttonClass("quiet")} relative max-h-7 cursor-pointer outline-ink has-focus-visible:outline-2`}
        >
          <Upload /> Open file
          <input
            type="file"
            className="sr-only"
            onChange={({ target }) => {
              open(target.files?.[0]);
              target.value = "";
            }}
          />
        </label>
      </div>
      {value.length > MAX_EDITABLE_LENGTH ? (
        <div className="grid min-h-44 flex-1 place-content-center justify-items-center gap-2 rounded-lg border border-edge p-3 text-center">
          <FileText className="text-muted" />
          <p>{plural(value.length, "character")}: too long to edit here.</p>
          <Button onClick={() => change("")}>Clear</Button>
        </div>
      ) : (
        <textarea
          id={id}
          value={value}
          spellCheck={false}
          wrap="off"
          placeholder="Paste or drop a log, JSON or a page"
          className="control code min-h-44 flex-1 py-2 sm:text-xs/5"
          onChange={(event) => change(event.target.value)}
          onPaste={(event) => {
            const pasted = event.clipboardData.getData("text");
            if (pasted.length <= MAX_EDITABLE_LENGTH) return;
            event.preventDefault();
            change(pasted);
          }}
        />
      )}
      <ErrorMessage error={error} />
    </div>
  );
}
