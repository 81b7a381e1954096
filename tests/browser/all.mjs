// Every test runs in this one process, so that they share a browser.
import "./controls.test.mjs";
import "./findings.test.mjs";
import "./games.test.mjs";
import "./page.test.mjs";
import "./sides.test.mjs";
