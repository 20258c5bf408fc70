import { Button } from "./button.tsx";
import { ErrorMessage } from "./error-message.tsx";

interface SubmitProps {
  mutation: { error: Error | null; isPending: boolean; isSuccess: boolean };
  /** Said once the change went through. A form that leads elsewhere has none, and its button fills the width. */
  done?: string;
  children: string;
}

/** A form's last row: the server's refusal, if any, and the button. */
export function Submit({ mutation, done, children }: SubmitProps) {
  return (
    <>
      <ErrorMessage error={mutation.error} />
      <div className="flex items-center gap-3">
        <Button
          type="submit"
          variant="primary"
          disabled={mutation.isPending}
          className={done ? "" : "w-full"}
        >
          {children}
        </Button>
        {done && (
          <p role="status" className="text-muted">
            {mutation.isSuccess && done}
          </p>
        )}
      </div>
    </>
  );
}
