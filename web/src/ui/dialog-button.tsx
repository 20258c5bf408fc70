import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { ErrorMessage } from "./error-message.tsx";
import { Form, type FormValues } from "./form.tsx";

interface FormDialogProps {
  title: string;
  submitLabel: string;
  danger?: boolean;
  onSubmit: (values: FormValues) => Promise<unknown>;
  children: ReactNode;
}

/** A button that asks before it acts. The dialog stays open, with the reason, when the server refuses. */
export function DialogButton({ label, ...dialog }: FormDialogProps & { label: string }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant={dialog.danger ? "danger" : "secondary"} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && <FormDialog {...dialog} onClose={() => setOpen(false)} />}
    </>
  );
}

function FormDialog({
  title,
  submitLabel,
  danger,
  onSubmit,
  onClose,
  children,
}: FormDialogProps & { onClose: () => void }) {
  const submit = useMutation({ mutationFn: onSubmit, onSuccess: onClose });
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onValues={submit.mutate}>
        {children}
        <ErrorMessage error={submit.error} />
        <div className="flex justify-end gap-2">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant={danger ? "danger" : "primary"} disabled={submit.isPending}>
            {submitLabel}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
