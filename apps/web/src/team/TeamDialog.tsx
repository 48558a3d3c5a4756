import "./TeamDialog.css";
import { UsersRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useSession } from "../data/queries.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { ReviewerLinks } from "./ReviewerLinks.tsx";

export function TeamDialog(): ReactNode {
  const { data: session } = useSession();
  const [open, setOpen] = useState(false);
  if (!session) return null;
  return (
    <>
      <button
        type="button"
        className="button team-button"
        aria-label={`Team: you act as ${session.reviewer}`}
        title="Your name, and links for your team"
        onClick={() => setOpen(true)}
      >
        <UsersRound /> <span className="clip">{session.reviewer}</span>
      </button>
      {open && (
        <Dialog title="Team" onClose={() => setOpen(false)}>
          <p>
            Your verdicts and comments carry the name <strong>{session.reviewer}</strong>.{" "}
            <span className="muted">
              {session.owner
                ? "You own this dashboard, and your name is git's user.name, or else your account's."
                : "It comes from your link, so keep the link to yourself. Whoever started the dashboard makes links for others."}
            </span>
          </p>
          {session.owner && <ReviewerLinks />}
        </Dialog>
      )}
    </>
  );
}
