package org.lifestudio.format.rulefile;

import org.lifestudio.core.rule.block.Neighbourhood;
import org.lifestudio.core.rule.block.Transition;

/** The part of a rule that its table or tree defines. */
record Definition(int states, Neighbourhood neighbourhood, Transition transition) {}
