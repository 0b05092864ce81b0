/** Says so if this browser did not keep the cookie that came with the page. */

import { root } from "./api.js";
import { byId } from "./dom.js";

const answer = await fetch(`${root}/api/ping`)
  .then((response) => response.json())
  .catch(() => null);
byId("no-cookies").hidden = answer?.cookie !== false;
