import "./screens.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GuestReply } from "../../generated/records";
import { createGuest, recover } from "../../net/api";
import { useFocus } from "../use-focus";
import { useRequest } from "../use-request";

interface QuestionProps {
  label: string;
  placeholder: string;
  submitLabel: string;
  onAnswer(answer: string): Promise<void>;
  children: ComponentChildren;
}

/** A form with one field. The server alone judges the answer. */
function Question({ label, placeholder, submitLabel, onAnswer, children }: QuestionProps) {
  const field = useFocus<HTMLInputElement>();
  const { busy, refusal, send } = useRequest();
  const submit = (event: Event) => {
    event.preventDefault();
    send(() => onAnswer(field.current?.value.trim() ?? ""));
  };
  return (
    <form class="stack" onSubmit={submit}>
      <label>
        <span class="caption">{label}</span>
        <input
          ref={field}
          placeholder={placeholder}
          required
          autocomplete="off"
          spellcheck={false}
          aria-invalid={refusal !== ""}
        />
      </label>
      {refusal && (
        <p class="danger" role="alert">
          {refusal}
        </p>
      )}
      <button type="submit" class="primary" disabled={busy}>
        {submitLabel}
      </button>
      {children}
    </form>
  );
}

function RecoveryKey({ guest, onDone }: { guest: GuestReply; onDone(): void }) {
  const field = useFocus<HTMLInputElement>();
  return (
    <section class="stack">
      <h2>
        Welcome, <bdi>{guest.callsign}</bdi>
      </h2>
      <label>
        <span class="caption">Your recovery key</span>
        <input
          ref={field}
          readOnly
          value={guest.recovery_key}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <p>
        Write it down now: it is shown only once. It is the only way back to your ship from another
        browser, or after you sign out.
      </p>
      <button type="button" class="primary" onClick={onDone}>
        I have saved it. Launch
      </button>
    </section>
  );
}

interface TitleScreenProps {
  /** Called as soon as there is a token, so that closing the page cannot lose the account. */
  onToken(token: string): void;
  onLaunch(token: string): void;
}

function Entrance({ onToken, onLaunch }: TitleScreenProps) {
  const [returning, setReturning] = useState(false);
  const [guest, setGuest] = useState<GuestReply | null>(null);
  if (guest) return <RecoveryKey guest={guest} onDone={() => onLaunch(guest.token)} />;

  const signUp = async (callsign: string) => {
    const reply = await createGuest(callsign);
    onToken(reply.token);
    setGuest(reply);
  };
  const signIn = async (recoveryKey: string) => {
    const { token } = await recover(recoveryKey);
    onToken(token);
    onLaunch(token);
  };
  const question = returning
    ? { label: "Recovery key", placeholder: "XXXX-XXXX-XXXX-XXXX", submitLabel: "Sign in" }
    : { label: "Choose a callsign", placeholder: "2 to 24 characters", submitLabel: "Fly" };
  return (
    <Question key={question.label} {...question} onAnswer={returning ? signIn : signUp}>
      <button type="button" class="quiet" onClick={() => setReturning(!returning)}>
        {returning ? "I am a new pilot" : "I have a recovery key"}
      </button>
    </Question>
  );
}

export function TitleScreen(props: TitleScreenProps) {
  return (
    <div class="title-screen fill">
      <header>
        <h1>Apsis</h1>
        <p class="tagline">Fly together in the real Solar System.</p>
      </header>
      <Entrance {...props} />
    </div>
  );
}
