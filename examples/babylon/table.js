/** The scenery: a felt that fits the plan, a camera behind the player, and painted cards. */

const [CARD_WIDTH, CARD_LENGTH] = [1, 1.4];
const [GOLD, IVORY, INK, RED] = ["#e6bd68", "#fbf5e4", "#1c1a14", "#b3202c"];
/** @type {Record<string, string>} */
const SUITS = { c: "♣", d: "♦", h: "♥", s: "♠" };

/** @param {HTMLCanvasElement} canvas @param {{x: number, z: number}[]} targets */
export function createTable(canvas, targets) {
  const engine = new BABYLON.Engine(canvas, true, {}, true);
  const scene = new BABYLON.Scene(engine);
  scene.clearColor = BABYLON.Color4.FromHexString("#0b0d0cff");

  // The felt is an ellipse, a little larger than the least one that holds every card.
  const middle = (Math.max(4.5, ...targets.map(({ z }) => z)) - 4.5) / 2;
  const radius = 2 + Math.max(4.5, ...targets.map(({ x, z }) => Math.hypot(x / 1.5, z - middle)));
  const felt = sheet(scene, 3 * radius, 2 * radius, 1024, paintFelt);
  felt.position.set(0, -0.03, middle);

  const focus = new BABYLON.Vector3(0, 0, middle - 0.12 * radius);
  const camera = new BABYLON.ArcRotateCamera("eye", -Math.PI / 2, 0.55, 1, focus, scene);
  camera.upperBetaLimit = 1.4;
  camera.lowerRadiusLimit = 4;
  camera.attachControl();
  const fit = () => {
    engine.resize();
    camera.radius = radius * Math.max(2.5, 3.8 / engine.getAspectRatio(camera));
  };
  fit();
  addEventListener("resize", fit);
  engine.runRenderLoop(() => scene.render());
  return scene;
}

/**
 * A hidden card, named by its text. Unturned, it lies face up.
 * @param {BABYLON.Scene} scene @param {string} text
 */
export function createCard(scene, text) {
  const card = new BABYLON.TransformNode(text, scene);
  const face = sheet(scene, CARD_WIDTH, CARD_LENGTH, 256, (pen) => paintFace(pen, text));
  const back = sheet(scene, CARD_WIDTH, CARD_LENGTH, 256, paintBack);
  back.rotation.z = Math.PI;
  face.parent = back.parent = card;
  card.setEnabled(false);
  return card;
}

/**
 * A level, unlit rectangle, seen only from above. `paint` draws on it at 100 points across.
 * @param {BABYLON.Scene} scene @param {number} width @param {number} height @param {number} pixels
 * @param {(pen: CanvasRenderingContext2D) => void} paint
 */
function sheet(scene, width, height, pixels, paint) {
  const size = { width: pixels, height: Math.round((pixels * height) / width) };
  const texture = new BABYLON.DynamicTexture("paint", size, scene, true);
  const pen = /** @type {CanvasRenderingContext2D} */ (texture.getContext());
  pen.scale(pixels / 100, pixels / 100);
  paint(pen);
  texture.hasAlpha = true;
  texture.update();
  const material = new BABYLON.StandardMaterial("paint", scene);
  material.diffuseTexture = texture;
  material.emissiveColor = BABYLON.Color3.White();
  material.disableLighting = true;
  const mesh = BABYLON.MeshBuilder.CreateGround("sheet", { width, height }, scene);
  mesh.material = material;
  return mesh;
}

/** @param {CanvasRenderingContext2D} pen */
function paintFelt(pen) {
  pen.scale(1, 2 / 3);
  const light = pen.createRadialGradient(50, 50, 5, 50, 50, 47);
  light.addColorStop(0, "#14805a");
  light.addColorStop(1, "#073d2c");
  [50, 46.8, 46.4].forEach((radius, ring) => {
    pen.fillStyle = ["#2b2016", GOLD, light][ring];
    pen.beginPath();
    pen.arc(50, 50, radius, 0, 2 * Math.PI);
    pen.fill();
  });
}

/** @param {CanvasRenderingContext2D} pen @param {string} text */
function paintFace(pen, [rank, suit]) {
  panel(pen, 0, IVORY);
  pen.fillStyle = "dh".includes(suit) ? RED : INK;
  pen.font = "bold 58px Georgia, serif";
  pen.fillText(rank === "T" ? "10" : rank, 8, 55);
  pen.font = "84px serif";
  pen.textAlign = "center";
  pen.fillText(`${SUITS[suit]}\ufe0e`, 62, 128);
}

/** @param {CanvasRenderingContext2D} pen */
function paintBack(pen) {
  panel(pen, 0, IVORY);
  panel(pen, 5, "#7a1c28");
  panel(pen, 14, GOLD);
  panel(pen, 16, "#7a1c28");
  pen.fillStyle = GOLD;
  pen.fill(new Path2D("M50 44 68 70 50 96 32 70Z"));
}

/** @param {CanvasRenderingContext2D} pen @param {number} inset @param {string} colour */
function panel(pen, inset, colour) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(inset, inset, 100 - 2 * inset, 140 - 2 * inset, 9 - inset / 3);
  pen.fill();
}
