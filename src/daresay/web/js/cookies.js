/** Says so if this browser did not keep the cookie that came with the page. */

import { root } from "./api.js";
import { byId } from "./dom.js";

const warning = byId("no-cookies");
byId("close-warning").addEventListener("click", () => warning.remove());
fetch(`${root}/api/ping`)
  .then((response) => response.json())
  .catch(() => null)
  .then((answer) => {
    warning.hidden = answer?.cookie !== false;
  });
