import { type ReactNode, useId } from "react";

interface SegmentedProps<Value extends string> {
  label: string;
  options: readonly { value: Value; label: string; icon?: ReactNode }[];
  value: Value | undefined;
  onChange: (value: Value) => void;
}

/** Radio buttons in a row, so that arrow keys and screen readers work as they do everywhere. */
export function Segmented<Value extends string>({ label, options, value, onChange }: SegmentedProps<Value>) {
  const name = useId();
  return (
    <div
      role="radiogroup"
      aria-label={label}
      className="inline-flex w-fit flex-wrap gap-0.5 rounded-lg border bg-sunken p-0.5"
    >
      {options.map((option) => (
        <label
          key={option.value}
          className="relative grid h-7.5 place-items-center rounded-md px-2 has-[svg]:px-1.5 sm:px-2.5 font-medium whitespace-nowrap text-muted outline-ink hover:text-ink has-checked:bg-surface has-checked:text-ink has-checked:shadow-xs has-checked:ring-1 has-checked:ring-edge/60 has-focus-visible:outline-2"
        >
          <input
            type="radio"
            name={name}
            aria-label={option.label}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
            className="absolute inset-0 size-full cursor-pointer appearance-none outline-none"
          />
          {option.icon ?? option.label}
        </label>
      ))}
    </div>
  );
}
