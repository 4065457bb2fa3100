/** Compressed adjacency, random-walk ranks and layout. */
@NullMarked
package org.ripplescope.graph;

import org.jspecify.annotations.NullMarked;
