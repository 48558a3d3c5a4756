<?php
require 'includes/start.php';
$title = $lang['products'];
include 'includes/header.php';
?>
<h1><?= $lang['products'] ?></h1>
<?php if (isset($_GET['saved'])) { ?>
<div class="success" role="status">The tea was saved.</div>
<?php } ?>
<table class="list">
<tr><th>Name</th><th>Kind</th><th>Price</th><th>In stock</th><th>Action</th></tr>
<?php
foreach (load_rows('products') as $product) {
    echo '<tr><td>' . h($product['name']) . "</td><td>{$product['kind']}</td>";
    echo "<td>&euro; {$product['price']}</td><td>{$product['stock']}</td>";
    echo '<td><a href="product_edit.php?id=' . $product['id'] . '">Edit</a></td></tr>';
}
?>
</table>
<p><a class="button" href="product_edit.php">Add a tea</a></p>
<?php include 'includes/footer.php'; ?>
