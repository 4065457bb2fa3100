/** One cascade as a tree: its shape, its picture and its members. It needs no model. */
@NullMarked
package org.ripplescope.analysis.cascades.tree;

import org.jspecify.annotations.NullMarked;
