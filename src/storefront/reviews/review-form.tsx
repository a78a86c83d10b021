import { type ReactElement, type SubmitEvent, useEffect, useRef, useState } from 'react';
import { useNavigate, useNavigationType } from 'react-router';
import { LONGEST, type ReviewEntries, type ReviewProblem, reviewProblem } from '~/core/reviews/checks';
import { reviewFormText, reviewsText } from '~/core/text/reviews';
import { REVIEW_INPUTS, REVIEW_POST_PATH, readReviewForm } from '~/protocol/review-form';
import { Alert } from '~/ui/alert';
import { Button } from '~/ui/button';
import { Field, Input, Textarea, Tick } from '~/ui/field';
import { track } from '../analytics/track';
import { useSettings, useText } from '../shop-settings';
import { useKeptEntries } from '../use-kept-entries';
import { refreshVisitor, useVisitor } from '../visitor';
import { MediaPicker } from './media-picker';
import styles from './review-form.module.css';
import { sendReview } from './send-review';

interface ReviewFormProps {
  productId: number;
  inviteKey: string;
  /** What was typed before a refusal. */
  kept?: ReviewEntries;
}

type Problem = Pick<ReviewProblem, 'message'> & Partial<ReviewProblem>;

/** The files that were chosen for each product, for Back. */
const chosenFiles = new Map<number, File[]>();

export function ReviewForm({ productId, inviteKey, kept }: ReviewFormProps): ReactElement {
  const say = useText(reviewFormText);
  const sayOfStars = useText(reviewsText);
  const settings = useSettings();
  const navigate = useNavigate();
  const identity = useVisitor()?.identity;
  const cameBack = useNavigationType() === 'POP';
  const [files, setFiles] = useState<File[]>((cameBack && chosenFiles.get(productId)) || []);
  const [problem, setProblem] = useState<Problem | null>(null);
  const [busy, setBusy] = useState(false);
  const errorArea = useRef<HTMLDivElement>(null);
  const element = useRef<HTMLFormElement>(null);
  useKeptEntries(`review of ${productId}`, element);
  useEffect(() => void chosenFiles.set(productId, files), [productId, files]);
  const asked = { author: !identity?.name, email: !identity && !inviteKey };

  useEffect(() => {
    if (problem) errorArea.current?.scrollIntoView({ block: 'nearest' });
  }, [problem]);

  const submit = async (event: SubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    if (busy) return;
    const form = event.currentTarget;
    const entries = new FormData(form);
    entries.delete(REVIEW_INPUTS.files);
    for (const file of files) entries.append(REVIEW_INPUTS.files, file);

    const found = reviewProblem(readReviewForm(entries).entries, files, asked, settings);
    setProblem(found);
    if (found) {
      form.querySelector<HTMLElement>(`[name="${REVIEW_INPUTS[found.input]}"]`)?.focus({ preventScroll: true });
      return;
    }
    setBusy(true);
    const answer = await sendReview(entries, settings.restrict_number_of_reviews);
    if (answer && 'redirect' in answer) {
      track({ type: 'identify', email: String(entries.get(REVIEW_INPUTS.email) ?? '') });
      form.reset();
      setFiles([]);
      refreshVisitor();
      await navigate(answer.redirect, { preventScrollReset: true });
    } else {
      setProblem({ message: answer?.error ?? say('unreachable') });
    }
    setBusy(false);
  };

  const control = (input: 'comment' | 'author' | 'email', required: boolean) => ({
    name: REVIEW_INPUTS[input],
    defaultValue: kept?.[input],
    required,
    'aria-invalid': problem?.input === input || undefined,
  });
  const unless = (required: boolean) => !required && say('optional');
  const { require_name_email: needsName, allow_empty_comment } = settings;

  return (
    <form
      ref={element}
      className={styles.form}
      method="post"
      action={REVIEW_POST_PATH}
      encType="multipart/form-data"
      noValidate
      aria-label={sayOfStars('write')}
      onSubmit={submit}
    >
      <input type="hidden" name={REVIEW_INPUTS.product} value={productId} />
      <input type="hidden" name={REVIEW_INPUTS.held} value="" />
      {inviteKey && <input type="hidden" name={REVIEW_INPUTS.invite} value={inviteKey} />}
      {inviteKey && <Alert tone="info">{say('invited')}</Alert>}

      <fieldset className={styles.rating}>
        <legend>{say('rating')}</legend>
        {[1, 2, 3, 4, 5].map((count) => (
          <input
            key={count}
            type="radio"
            name={REVIEW_INPUTS.rating}
            value={count}
            defaultChecked={kept?.rating === String(count)}
            aria-label={sayOfStars('stars', { count })}
          />
        ))}
      </fieldset>
      <Field label={say('comment')} aside={unless(!allow_empty_comment)}>
        {(field) => <Textarea {...field} {...control('comment', !allow_empty_comment)} rows={5} dir="auto" />}
      </Field>
      {settings.enable_photo && (
        <MediaPicker
          files={files}
          onChange={(change) => {
            setFiles(change);
            setProblem(null);
          }}
          onRefuse={(message) => setProblem({ message })}
        />
      )}
      {identity?.name && <p className={styles.note}>{say('signedIn', { name: identity.name })}</p>}
      <div className={styles.pair}>
        {asked.author && (
          <Field label={say('author')} aside={unless(needsName)}>
            {(field) => (
              <Input {...field} {...control('author', needsName)} autoComplete="name" maxLength={LONGEST.author} />
            )}
          </Field>
        )}
        {asked.email && (
          <Field label={say('email')} aside={unless(needsName)} hint={say('emailHint')}>
            {(field) => <Input {...field} {...control('email', needsName)} type="email" autoComplete="email" />}
          </Field>
        )}
      </div>
      {settings.review_consent && (
        <Tick type="checkbox" name={REVIEW_INPUTS.consent} defaultChecked={kept?.consent} className={styles.consent}>
          {say('consent')}
        </Tick>
      )}
      {problem && (
        <Alert ref={errorArea} tone="error">
          {problem.message}
        </Alert>
      )}
      <Button type="submit" busy={busy} className={styles.submit}>
        {say('submit')}
      </Button>
    </form>
  );
}
