import type { ReactNode } from "react";

const TONES = {
  neutral: "bg-ink/7 text-muted",
  marked: "bg-marker-wash text-ink",
  loss: "bg-loss-fill/12 text-loss",
};

export function Badge({ tone = "neutral", children }: { tone?: keyof typeof TONES; children: ReactNode }) {
  return (
    <span className={`inline-block rounded-md px-1.5 text-xs/5 font-medium tracking-normal ${TONES[tone]}`}>
      {children}
    </span>
  );
}
