import { CopyButton } from "./copy-button.tsx";

export function CodeBlock({ label, code }: { label: string; code: string }) {
  return (
    <figure aria-label={label} className="min-w-0 rounded-lg border bg-page">
      <figcaption className="flex h-9 items-center justify-between border-b pl-3 text-xs text-muted">
        {label}
        <CopyButton text={code} label={label} />
      </figcaption>
      <pre className="code p-3 wrap-anywhere whitespace-pre-wrap">{code}</pre>
    </figure>
  );
}
