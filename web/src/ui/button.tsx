import type { ComponentProps } from "react";

const VARIANTS = {
  primary: "bg-ink px-3.5 text-surface hover:opacity-85",
  secondary: "border border-edge bg-surface px-3 hover:bg-sunken",
  danger: "border border-edge bg-surface px-3 text-loss hover:bg-loss-wash",
  quiet: "min-w-9 px-2 text-muted hover:bg-sunken hover:text-ink",
};

type Variant = keyof typeof VARIANTS;

/** For links that look like buttons. */
export function buttonClass(variant: Variant = "secondary"): string {
  return `inline-flex h-9 shrink-0 items-center justify-center gap-1.5 rounded-lg text-sm font-medium whitespace-nowrap disabled:pointer-events-none disabled:opacity-50 ${VARIANTS[variant]}`;
}

export function Button({
  variant,
  className = "",
  ...props
}: ComponentProps<"button"> & { variant?: Variant }) {
  return <button type="button" className={`${buttonClass(variant)} ${className}`} {...props} />;
}
