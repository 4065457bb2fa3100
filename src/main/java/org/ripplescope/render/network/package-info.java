/** Drawings of nodes and edges. */
@NullMarked
package org.ripplescope.render.network;

import org.jspecify.annotations.NullMarked;
