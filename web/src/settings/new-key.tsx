import { CodeBlock } from "../ui/code-block.tsx";

export function NewKey({ value }: { value: string }) {
  return (
    <div className="grid gap-2">
      <CodeBlock label="Your key" code={value} />
      <p role="status" className="text-muted">
        Copy it now: it is shown only once.
      </p>
    </div>
  );
}
