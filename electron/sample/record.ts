// The build runs this once the main bundle is written.
import { recordSamples } from './recording.ts';

recordSamples();
