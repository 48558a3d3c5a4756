import { type Invitation, type InviteRequest, LINK_DAYS } from "@screens/model";
import { type ReactNode, useRef, useState } from "react";
import { useAction, useTeam } from "../data/queries.ts";
import { Button } from "../ui/Button.tsx";
import { Callout, Sentence } from "../ui/Callout.tsx";
import { Failure } from "../ui/Failure.tsx";
import { formatTime } from "../ui/time.ts";

export function ReviewerLinks(): ReactNode {
  const { data: team, error } = useTeam();
  const [name, setName] = useState("");
  const invite = useAction((source, request: InviteRequest) => source.invite(request));
  const revoke = useAction((source, id: string) => source.revoke(id));
  return (
    <>
      <form
        className="row team-invite"
        onSubmit={(event) => {
          event.preventDefault();
          revoke.reset();
          invite.mutate({ name }, { onSuccess: () => setName("") });
        }}
      >
        <label className="field grow">
          Reviewer's name
          <input value={name} maxLength={80} onChange={({ target }) => setName(target.value)} />
        </label>
        <Button type="submit" primary disabled={name.trim() === ""} busy={invite.isPending}>
          Make a link
        </Button>
      </form>
      <Failure error={error ?? revoke.error ?? invite.error} />
      {team?.links.length === 0 && <p className="muted">Nobody else has a link yet.</p>}
      <ul className="team-links" aria-label="Reviewer links">
        {team?.links.map((link) => (
          <li key={link.id} className="stack">
            <div className="row">
              <strong className="clip grow">{link.name}</strong>
              <span className="muted small">until {formatTime(link.expires)}</span>
              <Button
                aria-label={`Revoke the link of ${link.name}`}
                disabled={revoke.isPending}
                onClick={() => revoke.mutate(link.id)}
              >
                Revoke
              </Button>
            </div>
            {invite.data?.id === link.id && <NewLink invitation={invite.data} />}
          </li>
        ))}
      </ul>
      {team?.reachable === false && (
        <Callout tone="warn">
          <Sentence text="Links open only on this machine for now. To let others in, start the server with `--host 0.0.0.0`, or with `--public-url` behind a proxy." />
        </Callout>
      )}
      <p className="muted small">
        A link lasts {LINK_DAYS} days, across restarts. Revoking it closes its pages at once, and
        leaves its verdicts standing.
      </p>
    </>
  );
}

function NewLink({ invitation: { name, url } }: { invitation: Invitation }): ReactNode {
  const box = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  return (
    <>
      <div className="row">
        <input ref={box} className="grow" aria-label={`Link for ${name}`} readOnly value={url} />
        <Button
          onClick={() => {
            box.current?.select();
            // navigator.clipboard does not exist on the plain HTTP that `--host` serves.
            setCopied(document.execCommand("copy"));
          }}
        >
          {copied ? "Copied" : "Copy"}
        </Button>
      </div>
      <p className="muted small">Send it to {name} now. It is shown only this once.</p>
    </>
  );
}
