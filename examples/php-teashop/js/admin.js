function confirmShipping(form) {
  if (form.tracking.value == "") {
    alert("Enter the tracking number first.");
    return false;
  }
  return confirm("Send the shipping notice to the customer?");
}
