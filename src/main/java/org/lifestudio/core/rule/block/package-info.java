/**
 * What a cell sees, whatever the rule. A <i>block</i> is the 3 by 3 cells around a centre, and its <i>ring</i> is the eight
 * outer ones. Start at {@link org.lifestudio.core.rule.block.Neighbourhood}, which says which of them are neighbours, and gives
 * each arrangement its letter.
 */
package org.lifestudio.core.rule.block;
