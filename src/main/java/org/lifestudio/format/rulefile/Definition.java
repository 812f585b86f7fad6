package org.lifestudio.format.rulefile;

import org.lifestudio.core.rule.Neighbourhood;
import org.lifestudio.core.rule.Transition;

/** What a table or a tree says. */
record Definition(int states, Neighbourhood neighbourhood, Transition transition) {}
