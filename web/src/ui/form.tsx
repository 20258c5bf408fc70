import type { ComponentProps } from "react";

/** A submitted form's values by field name. A blank field reads as undefined in the optional forms. */
export interface FormValues {
  text(name: string): string;
  optionalText(name: string): string | undefined;
  optionalNumber(name: string): number | undefined;
}

function readValues(form: HTMLFormElement): FormValues {
  const data = new FormData(form);
  const text = (name: string) => String(data.get(name) ?? "");
  return {
    text,
    optionalText: (name) => text(name).trim() || undefined,
    optionalNumber: (name) => (text(name) === "" ? undefined : Number(text(name))),
  };
}

/** Unlike a form action, this keeps what was typed when the server refuses it. */
export function Form({
  onValues,
  className = "grid gap-4",
  ...props
}: ComponentProps<"form"> & { onValues: (values: FormValues) => void }) {
  return (
    <form
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        onValues(readValues(event.currentTarget));
      }}
      {...props}
    />
  );
}
