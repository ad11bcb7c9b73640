import { regionPicker } from "./picker";

document.body.classList.add("summary");
document.body.append(regionPicker(""));
