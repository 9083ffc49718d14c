// The build runs this once the main bundle is written.
import { recordSample } from './recording.ts';

recordSample();
