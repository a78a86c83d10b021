import { lazy, type ReactElement, useEffect, useEffectEvent, useRef } from 'react';
import { filesHint, filesProblem, MEDIA_TYPES } from '~/core/reviews/checks';
import { reviewFormText } from '~/core/text/reviews';
import { REVIEW_INPUTS } from '~/protocol/review-form';
import { Icon } from '~/ui/icon';
import { Chunk } from '../layout/chunk';
import { useSettings, useText } from '../shop-settings';
import styles from './review-form.module.css';

const FilePreviews = lazy(async () => ({ default: (await import('./file-previews')).FilePreviews }));

interface MediaPickerProps {
  files: File[];
  onChange: (change: (files: File[]) => File[]) => void;
  onRefuse: (message: string) => void;
}

/** A real file input. With scripts each choice adds to the earlier ones, as phones take one photo at a time. */
export function MediaPicker({ files, onChange, onRefuse }: MediaPickerProps): ReactElement {
  const say = useText(reviewFormText);
  const settings = useSettings();
  const input = useRef<HTMLInputElement>(null);

  const take = () => {
    const chosen = Array.from(input.current?.files ?? []);
    if (!input.current || chosen.length === 0) return;
    input.current.value = '';
    const isChosenAgain = (file: File) => chosen.some(({ name, size }) => name === file.name && size === file.size);
    const all = [...files.filter((file) => !filesProblem([file], settings) && !isChosenAgain(file)), ...chosen];
    if (all.length > settings.max_files) onRefuse(say('tooMany', { most: settings.max_files }));
    else onChange(() => all);
  };
  // Files may have been chosen before the scripts ran.
  const takeEarlier = useEffectEvent(take);
  useEffect(() => takeEarlier(), []);

  return (
    <div className={styles.files}>
      <label className={styles.drop}>
        <Icon name="camera" size={26} />
        <span>
          <b>{say('files')}</b> {filesHint(settings)}
        </span>
        <input
          ref={input}
          type="file"
          name={REVIEW_INPUTS.files}
          multiple
          accept={[...MEDIA_TYPES, '.heic', '.heif'].join()}
          onChange={take}
        />
      </label>
      {files.length > 0 && (
        <Chunk id="file-previews">
          <FilePreviews files={files} onChange={onChange} />
        </Chunk>
      )}
    </div>
  );
}
