export function Logo() {
  return (
    <span className="flex items-center gap-2 text-[1.0625rem] font-semibold tracking-tight">
      <img src="/favicon.svg" alt="" className="size-6 rounded-md ring-1 ring-edge/50" />
      Keepline
    </span>
  );
}
