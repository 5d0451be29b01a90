// Every page works without scripts. These make it smoother.
import { startSteppers } from "./stepper.js";
import { followInPlace, loadParts } from "./live.js";

function enhance() {
  startSteppers();
  loadParts();
}

followInPlace(enhance);
enhance();
