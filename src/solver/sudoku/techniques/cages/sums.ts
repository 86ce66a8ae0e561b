import { constraintsOf, type Group, perRules } from '../../../model/model.ts';
import { type AreaSum, areaSumsOf, type CellSum } from '../../area-sums.ts';

export type Sum = AreaSum | (CellSum & { cage: Group });

/** The sums that each technique looks at. */
export const sumsOf = perRules((model) => {
  const areas = areaSumsOf(model);
  return {
    cages: constraintsOf(model, 'sum').map((cage) => ({ plus: cage.cells, minus: [], total: cage.total ?? 0, cage })),
    areas,
    sides: areas.filter(({ minus }) => minus.length === 0),
    differences: areas.filter(({ minus }) => minus.length > 0),
  };
});
