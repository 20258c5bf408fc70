import { type ComponentProps, useId } from "react";

export function Checkbox({
  label,
  hint,
  ...input
}: ComponentProps<"input"> & { label: string; hint: string }) {
  const id = useId();
  return (
    <div className="grid grid-cols-[auto_1fr] items-center gap-x-2.5 gap-y-0.5">
      <input
        id={id}
        type="checkbox"
        aria-describedby={`${id}-hint`}
        className="size-4 accent-ink"
        {...input}
      />
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      <p id={`${id}-hint`} className="col-start-2 text-xs text-muted">
        {hint}
      </p>
    </div>
  );
}
