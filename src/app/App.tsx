import { later } from './controls/later';
import { Status } from './header/Status';
import { useQuestion } from './intake/question';
import { StartScreen } from './start/StartScreen';
import { useStore } from './state/store';

export const ReviewScreen = later(async () => (await import('./ReviewScreen')).ReviewScreen);
const QuestionDialog = later(async () => (await import('./intake/QuestionDialog')).QuestionDialog);

export function App() {
  const reviewing = useStore((state) => state.files.length > 0 && !state.rehearsing);
  const question = useQuestion();
  return (
    <>
      {reviewing ? <ReviewScreen /> : <StartScreen />}
      {question && <QuestionDialog question={question} />}
      <Status />
    </>
  );
}
