// Who may come in. Only hashes of tokens are kept, in the user's own folder and never in the
// project, so that neither a commit nor a file planted in the legacy tree can let anyone in.
import { createHash, randomBytes, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { LINK_DAYS, ReviewerLink } from "@screens/model";
import { badInput, Refusal } from "@screens/workspace";
import * as z from "zod";

export const LINK_SECONDS = LINK_DAYS * 24 * 60 * 60;
const Kept = z.object({
  version: z.literal(1),
  /** The owner's link that a browser opened last. */
  owner: z.object({ hash: z.string(), expires: z.iso.datetime() }).optional(),
  reviewers: z.array(ReviewerLink.extend({ hash: z.string() })),
});
type Kept = z.infer<typeof Kept>;

export interface Person {
  name: string;
  owner: boolean;
}

function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

function newToken(): string {
  return randomBytes(24).toString("base64url");
}

function expiry(): string {
  return new Date(Date.now() + LINK_SECONDS * 1000).toISOString();
}

function holds({ expires }: { expires: string }): boolean {
  return Date.parse(expires) > Date.now();
}

export function linksFile(root: string): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  const state = XDG_STATE_HOME || LOCALAPPDATA || join(homedir(), ".local", "state");
  return join(state, "reversa-screens", `links-${hashOf(root).slice(0, 16)}.json`);
}

/** The file is read at each question, so two servers on one project agree about a revocation. */
export class Links {
  readonly ownerToken = newToken();

  constructor(
    private readonly file: string,
    private readonly ownerName: string,
  ) {}

  /** Hashes are compared, so the time that this takes says nothing about a token. */
  holderOf(token: string | undefined): Person | undefined {
    if (token === undefined) return undefined;
    const hash = hashOf(token);
    const owner = { name: this.ownerName, owner: true };
    if (hash === hashOf(this.ownerToken)) return owner;
    try {
      const kept = this.#read();
      if (kept.owner?.hash === hash) return owner;
      const link = kept.reviewers.find((each) => each.hash === hash);
      return link && { name: link.name, owner: false };
    } catch {
      return undefined;
    }
  }

  /** Lets the owner's page outlast a restart, and ends the owner's link of any earlier start. */
  opened(token: string): void {
    if (token !== this.ownerToken) return;
    try {
      this.#write({ ...this.#read(), owner: { hash: hashOf(token), expires: expiry() } });
    } catch (error) {
      // The link works for as long as this server runs, kept or not.
      if (!(error instanceof Refusal)) throw error;
      console.error(error.message);
    }
  }

  list(): ReviewerLink[] {
    return this.#read().reviewers.map(({ id, name, expires }) => ({ id, name, expires }));
  }

  invite(name: string): { link: ReviewerLink; token: string } {
    const kept = this.#read();
    const taken = [this.ownerName, ...kept.reviewers.map((each) => each.name)].find(
      (other) => other.localeCompare(name, "en", { sensitivity: "accent" }) === 0,
    );
    if (taken !== undefined)
      throw badInput(`${taken} already has a link. Two people cannot act under one name.`);
    const token = newToken();
    const link = { id: randomUUID(), name, expires: expiry() };
    this.#write({ ...kept, reviewers: [...kept.reviewers, { ...link, hash: hashOf(token) }] });
    return { link, token };
  }

  revoke(id: string): void {
    const kept = this.#read();
    const reviewers = kept.reviewers.filter((link) => link.id !== id);
    if (reviewers.length === kept.reviewers.length)
      throw new Refusal("missing", { code: "not-found", message: "That link has already ended." });
    this.#write({ ...kept, reviewers });
  }

  #read(): Kept {
    if (!existsSync(this.file)) return { version: 1, reviewers: [] };
    try {
      const { version, owner, reviewers } = Kept.parse(JSON.parse(readFileSync(this.file, "utf8")));
      return {
        version,
        owner: owner && holds(owner) ? owner : undefined,
        reviewers: reviewers.filter(holds),
      };
    } catch {
      throw badInput(`The links in ${this.file} cannot be read. Delete it, and make them again.`);
    }
  }

  #write(kept: Kept): void {
    const draft = `${this.file}.${process.pid}`;
    try {
      mkdirSync(dirname(this.file), { recursive: true, mode: 0o700 });
      writeFileSync(draft, JSON.stringify(kept), { mode: 0o600, flush: true });
      renameSync(draft, this.file);
    } catch (error) {
      throw badInput(
        `Links cannot be kept in ${this.file} (${error}). Set XDG_STATE_HOME to a folder that you can write to.`,
      );
    }
  }
}
