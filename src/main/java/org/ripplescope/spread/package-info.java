/** The engine that spreads a post through a network, in many random worlds at once. */
@NullMarked
package org.ripplescope.spread;

import org.jspecify.annotations.NullMarked;
