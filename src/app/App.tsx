import { Status } from './header/Status';
import { QuestionDialog } from './intake/QuestionDialog';
import { ReviewScreen } from './ReviewScreen';
import { StartScreen } from './start/StartScreen';
import { useStore } from './state/store';

export function App() {
  const reviewing = useStore((state) => state.files.length > 0);
  return (
    <>
      {reviewing ? <ReviewScreen /> : <StartScreen />}
      <QuestionDialog />
      <Status />
    </>
  );
}
