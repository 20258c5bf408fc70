import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Broken } from "./broken.tsx";
import { Skeleton } from "./query-state.tsx";

interface DownloadedProps<Module> {
  name: string;
  load: () => Promise<Module>;
  height: number;
  children: (module: Module) => ReactNode;
}

/** Shows code that the first download left out. Suspense would keep its skeleton up for at least 300 ms. */
export function Downloaded<Module>({ name, load, height, children }: DownloadedProps<Module>) {
  const code = useQuery({ queryKey: ["code", name], queryFn: load, staleTime: "static", gcTime: Infinity });
  if (code.data) return children(code.data);
  return code.isError ? <Broken height={height} /> : <Skeleton height={height} />;
}
