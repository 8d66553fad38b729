export { depthAt, habitatAt, isInside, landFor, sunAt, type Habitat, type Land, type Oval } from "./map";
