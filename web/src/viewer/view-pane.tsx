import { CopyButton } from "../ui/copy-button.tsx";
import { MarkedText } from "./marked-text.tsx";
import { Pane } from "./pane.tsx";

/** A result that passed whole can be megabytes long, which the browser cannot lay out at once. */
const MAX_PLAIN_LENGTH = 100_000;

export function ViewPane({ text }: { text: string }) {
  return (
    <Pane
      title="View"
      detail="exactly what the model reads"
      actions={<CopyButton text={text} label="view" />}
    >
      {text.length > MAX_PLAIN_LENGTH ? (
        <MarkedText label="View" text={text} kept={[]} />
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        <section aria-label="View" tabIndex={0} className="min-h-0 flex-1 overflow-y-auto -outline-offset-2">
          <pre className="code px-3 py-2 wrap-anywhere whitespace-pre-wrap">{text}</pre>
        </section>
      )}
    </Pane>
  );
}
