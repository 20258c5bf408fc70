import { type ComponentProps, type ReactNode, useId } from "react";
import { Select } from "./select.tsx";

interface Labelled {
  label: string;
  hint?: ReactNode;
  className?: string;
}

interface ControlProps {
  id: string;
  "aria-describedby": string | undefined;
}

function Frame({
  label,
  hint,
  className = "",
  control,
}: Labelled & { control: (props: ControlProps) => ReactNode }) {
  const id = useId();
  return (
    <div className={`grid min-w-0 content-start gap-1.5 ${className}`}>
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      {control({ id, "aria-describedby": hint ? `${id}-hint` : undefined })}
      {hint && (
        <p id={`${id}-hint`} className="text-xs wrap-anywhere text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}

export function Field({ label, hint, className, ...input }: Labelled & ComponentProps<"input">) {
  return (
    <Frame
      {...{ label, hint, className }}
      control={(ids) => <input className="control w-full" {...ids} {...input} />}
    />
  );
}

export function SelectField({ label, hint, className, ...select }: Labelled & ComponentProps<"select">) {
  return <Frame {...{ label, hint, className }} control={(ids) => <Select {...ids} {...select} />} />;
}
